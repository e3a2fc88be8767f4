package dev.hellobench.suite.file;

import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.suite.Claim;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the items of a suite's {@code claims}, once its parts and servers are known. */
record ClaimReader(Definitions definitions, List<String> parts) {
  static final List<String> KEYS =
      List.of("claim", "figure", "of", "against", "at_least", "at_most", "note");

  Claim read(YamlValue entry) {
    YamlValue.Fields fields = entry.fields(KEYS);
    String text = fields.require("claim").text().strip();
    Figure figure =
        fields.require("figure").as(name -> Names.lookUp("figure", name, Figure.claimable()));
    Claim.Rows of = rows(fields.require("of"));
    Optional<Claim.Rows> against = fields.get("against").map(this::rows);
    Optional<Double> atLeast = fields.get("at_least", Values::amount);
    Optional<Double> atMost = fields.get("at_most", Values::amount);
    Optional<String> note = fields.get("note", String::strip);
    return entry.located(() -> new Claim(text, figure, of, against, atLeast, atMost, note));
  }

  private Claim.Rows rows(YamlValue entry) {
    YamlValue.Fields fields = entry.fields(Dimension.byLabel().keySet());
    Map<Dimension, List<String>> where = new EnumMap<>(Dimension.class);
    for (Dimension dimension : Dimension.values()) {
      fields
          .get(dimension.label())
          .map(value -> value.nonEmptyList(item -> item.as(text -> checked(dimension, text))))
          .ifPresent(values -> where.put(dimension, values));
    }
    return new Claim.Rows(where);
  }

  /**
   * The value as the rows have it. A typing mistake would otherwise show only after the whole run.
   */
  private String checked(Dimension dimension, String text) {
    return switch (dimension) {
      case PART -> part(text);
      case SERVER -> definitions.server(text).name();
      case SCENARIO -> definitions.scenario(text).name();
      case TOOL -> text;
      case CONNECTIONS -> Integer.toString(Values.connections(text));
      case RATE -> Integer.toString(Values.rate(text));
      case JDK -> Integer.toString(Values.jdk(text));
      case COLLECTOR -> Values.collector(text).label();
      case FLAGS -> definitions.flagsNamed(text).name();
      case HEAP -> Values.heap(text).label();
    };
  }

  private String part(String name) {
    if (parts.isEmpty()) {
      throw new UsageException("this suite has no parts. Remove the key.");
    }
    return Names.lookUp("part", name, Names.index(parts, each -> each));
  }
}
