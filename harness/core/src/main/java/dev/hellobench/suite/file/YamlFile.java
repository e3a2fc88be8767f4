package dev.hellobench.suite.file;

import dev.hellobench.text.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Reads YAML, and refuses what is too large. With aliases, a small file can be a huge tree. */
public final class YamlFile {
  private static final int MOST_LEVELS = 20;
  static final int MOST_ITEMS = 1000;
  private static final int LONGEST_VALUE = 64 << 10;
  private static final int MOST_CHARACTERS = 2 << 20;

  private static final int MAX_BYTES = 1 << 20;

  // Text copied from a web page has no-break spaces here, which YAML reads as part of a word.
  private static final Pattern LAYOUT = Pattern.compile("(?m)^[\\h-]+|[:,]\\h+");

  private final String file;
  private long characters;

  private YamlFile(String file) {
    this.file = file;
  }

  /**
   * Reads a file in the encodings that YAML allows. It does not guess others, because a wrong guess
   * would change the requests that are sent.
   */
  static YamlValue read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new UsageException(
            "{0} is over 1 MB, which is too large for a suite. Check that it is the right file.",
            file);
      }
      String text = IOUtils.toString(new YamlUnicodeReader(new ByteArrayInputStream(bytes)));
      return parse(
          file.toString(),
          LAYOUT.matcher(text).replaceAll(layout -> layout.group().replace('\u00A0', ' ')));
    } catch (CharacterCodingException e) {
      throw new UsageException("{0} is not UTF-8 text. Save it as UTF-8.", file);
    } catch (IOException e) {
      throw new UsageException(
          "cannot read {0}. Check that it is a file, and that you have permission to read it.",
          file);
    }
  }

  public static YamlValue parse(String file, String text) {
    try {
      Optional<Node> root = new Compose(LoadSettings.builder().build()).composeString(text);
      if (root.isEmpty()) {
        throw new UsageException(
            "{0} is empty. See docs/suites.md for an example of a suite.", file);
      }
      new YamlFile(file).check(root.get(), 1);
      return new YamlValue(file, "", root.get());
    } catch (MarkedYamlEngineException e) {
      throw new UsageException(
          "{0}: not valid YAML: {1}. Check the brackets, quotes and indentation there.",
          YamlValue.place(file, e.getProblemMark()), String.valueOf(e.getProblem()));
    } catch (YamlEngineException e) {
      throw new UsageException(
          "{0}: not valid YAML: {1}. Correct the file.", file, String.valueOf(e.getMessage()));
    } catch (StackOverflowError e) {
      throw new UsageException(
          "{0} is nested too deeply to be a suite. Use at most {1} levels.", file, MOST_LEVELS);
    }
  }

  private void check(Node node, int level) {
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
