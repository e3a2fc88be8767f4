package dev.hellobench.suite.file;

import dev.hellobench.host.InvalidPaths;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a YAML file. It knows its place, so each error names the file, line and key. */
public record YamlValue(String file, String key, Node node) {

  UsageException complaint(String template, Object... values) {
    return complaint(Message.of(template, values));
  }

  /** An error that starts with this value's file, line and key. */
  UsageException complaint(Message problem) {
    String place = place(file, node.getStartMark()) + (key.isEmpty() ? "" : ": " + key);
    return new UsageException("{0}: {1}", place, problem);
  }

  static String place(String file, Optional<Mark> mark) {
    return file + mark.map(start -> ":" + (start.getLine() + 1)).orElse("");
  }

  /** Runs a check, and adds this value's file, line and key to its error. */
  <T> T located(Supplier<T> check) {
    try {
      return check.get();
    } catch (UsageException e) {
      throw complaint(e.message());
    }
  }

  boolean isMapping() {
    return node instanceof MappingNode;
  }

  /** A file or folder. A relative path starts at the folder of the YAML file. */
  Path asPath() {
    try {
      return Path.of(file).resolveSibling(text());
    } catch (InvalidPathException e) {
      throw complaint("{0}", InvalidPaths.reason(e));
    }
  }

  String folderOfFile() {
    return Objects.toString(Path.of(file).getParent(), ".");
  }

  String textOrEmpty() {
    return node instanceof ScalarNode scalar ? scalar.getValue() : text();
  }

  public String text() {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isEmpty()) {
      return scalar.getValue();
    }
    throw isMapping()
        ? complaint("expected one value here. Put quotes around text that begins with {.")
        : complaint("expected one value here. Give exactly one, or remove the key.");
  }

  public <T> T as(Function<String, T> parser) {
    String text = text();
    return located(() -> parser.apply(text));
  }

  /** The items of a list. A single value counts as a list of one. */
  public <T> List<T> list(Function<YamlValue, T> item) {
    List<Node> nodes = node instanceof SequenceNode sequence ? sequence.getValue() : List.of(node);
    return nodes.stream().map(each -> item.apply(new YamlValue(file, key, each))).toList();
  }

  <T> List<T> nonEmptyList(Function<YamlValue, T> item) {
    List<T> items = list(item);
    if (items.isEmpty()) {
      throw complaint("the list is empty. Add an item, or remove the key.");
    }
    return items;
  }

  public Fields fields(Collection<String> allowed) {
    if (!(node instanceof MappingNode mapping)) {
      throw complaint(
          "expected 'key: value' lines here. Use these keys: {0}.", String.join(", ", allowed));
    }
    Map<String, YamlValue> values = new LinkedHashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      YamlValue name = new YamlValue(file, "", entry.getKeyNode());
      if (!allowed.contains(name.text())) {
        throw name.complaint(Names.unknown("key", name.text(), allowed));
      }
      if (values.put(name.text(), new YamlValue(file, name.text(), entry.getValueNode())) != null) {
        throw name.complaint("the key '{0}' is given twice. Remove one.", name.text());
      }
    }
    return new Fields(this, values);
  }

  /** The entries of a mapping. */
  public record Fields(YamlValue owner, Map<String, YamlValue> values) {
    public Optional<YamlValue> get(String key) {
      return Optional.ofNullable(values.get(key));
    }

    public <T> Optional<T> get(String key, Function<String, T> parser) {
      return get(key).map(value -> value.as(parser));
    }

    public Optional<String> text(String key) {
      return get(key).map(YamlValue::text);
    }

    public YamlValue require(String key) {
      return get(key).orElseThrow(() -> owner.complaint("the key '{0}' is missing. Add it.", key));
    }

    /** Refuses keys that are valid elsewhere, but not in this kind of entry. */
    void allowOnly(Collection<String> keys, Message problem) {
      for (YamlValue value : values.values()) {
        if (!keys.contains(value.key)) {
          throw value.complaint(problem);
        }
      }
    }

    /** The entries under that key, whose names the user chooses. Their values may be empty. */
    Map<String, String> mapping(
        String key, UnaryOperator<String> nameCheck, UnaryOperator<String> valueCheck) {
      Map<String, String> texts = new LinkedHashMap<>();
      YamlValue section = values.get(key);
      if (section == null) {
        return texts;
      }
      if (!(section.node instanceof MappingNode mapping)) {
        throw section.complaint("expected 'name: value' lines here.");
      }
      for (NodeTuple entry : mapping.getValue()) {
        YamlValue name = new YamlValue(owner.file, key, entry.getKeyNode());
        YamlValue value = new YamlValue(owner.file, key, entry.getValueNode());
        String text = value.textOrEmpty();
        if (texts.put(name.as(nameCheck), value.located(() -> valueCheck.apply(text))) != null) {
          throw name.complaint("'{0}' is given twice. Remove one.", name.text());
        }
      }
      return texts;
    }

    List<String> texts(String key) {
      return get(key).map(value -> value.list(YamlValue::text)).orElse(List.of());
    }
  }
}
