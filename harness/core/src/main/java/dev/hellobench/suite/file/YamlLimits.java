package dev.hellobench.suite.file;

import java.util.List;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Refuses a YAML tree that is too large. With aliases, a small file can expand to a huge tree. */
final class YamlLimits {
  static final int MOST_LEVELS = 20;
  static final int MOST_ITEMS = 1000;
  private static final int LONGEST_VALUE = 64 << 10;
  private static final int MOST_CHARACTERS = 2 << 20;

  private final String file;
  private long characters;

  YamlLimits(String file) {
    this.file = file;
  }

  void check(Node node, int level) {
    YamlValue value = new YamlValue(file, "", node);
    int length = node instanceof ScalarNode scalar ? scalar.getValue().length() : 0;
    characters += length + 1;
    if (level > MOST_LEVELS) {
      throw value.complaint(
          "this is nested too deeply to be a suite. Use at most {0} levels.", MOST_LEVELS);
    }
    if (length > LONGEST_VALUE) {
      throw value.complaint("this value is over 64 KB. Use a shorter one.");
    }
    if (characters > MOST_CHARACTERS) {
      throw value.complaint(
          "the suite is over 2 MB when its aliases are expanded. Use fewer aliases.");
    }
    if (node instanceof CollectionNode<?> items && items.getValue().size() > MOST_ITEMS) {
      throw value.complaint(
          "this has over {0} items. Split the suite into several files.", MOST_ITEMS);
    }
    childrenOf(node).forEach(child -> check(child, level + 1));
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
