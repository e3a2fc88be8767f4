package dev.hellobench.suite.file;

import dev.hellobench.text.UsageException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * Refuses a YAML tree that would be costly to read. With aliases, a small file can stand for a huge
 * one.
 */
final class YamlLimits {
  static final int MOST_LEVELS = 20;
  static final int MOST_ITEMS = 1000;
  private static final int LONGEST_VALUE = 64 << 10;
  private static final int MOST_CHARACTERS = 2 << 20;

  private long characters;

  private YamlLimits() {}

  /** The {@code complaint} words a problem with the place of a node. */
  static void require(Node root, BiFunction<Node, String, UsageException> complaint) {
    new YamlLimits().walk(root, 1, complaint);
  }

  private void walk(Node node, int level, BiFunction<Node, String, UsageException> complaint) {
    int length = node instanceof ScalarNode scalar ? scalar.getValue().length() : 0;
    characters += length + 1;
    if (level > MOST_LEVELS) {
      throw complaint.apply(
          node,
          "this is nested too deeply to be a suite. The limit is " + MOST_LEVELS + " levels.");
    }
    if (length > LONGEST_VALUE) {
      throw complaint.apply(node, "this value is over 64 KB. Use a shorter one.");
    }
    if (characters > MOST_CHARACTERS) {
      throw complaint.apply(
          node, "with its aliases written out, the suite is over 2 MB. Repeat less.");
    }
    if (node instanceof CollectionNode<?> items && items.getValue().size() > MOST_ITEMS) {
      throw complaint.apply(node, "this has over " + MOST_ITEMS + " items. Split the suite.");
    }
    childrenOf(node).forEach(child -> walk(child, level + 1, complaint));
  }

  private static List<Node> childrenOf(Node node) {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue().stream()
          .flatMap(entry -> Stream.of(entry.getKeyNode(), entry.getValueNode()))
          .toList();
    }
    return node instanceof SequenceNode sequence ? sequence.getValue() : List.of();
  }
}
