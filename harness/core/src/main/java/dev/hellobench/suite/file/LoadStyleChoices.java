package dev.hellobench.suite.file;

import dev.hellobench.measure.LoadStyle;
import java.util.List;
import java.util.Optional;

/** The {@link LoadStyle} settings that a preset, a suite file or the command line gives. */
public record LoadStyleChoices(
    Optional<Boolean> pin, Optional<Integer> requests, Optional<Integer> toolThreads) {
  public static final LoadStyleChoices NONE =
      new LoadStyleChoices(Optional.empty(), Optional.empty(), Optional.empty());

  static final List<String> KEYS = List.of("pin", "requests", "tool_threads");

  static LoadStyleChoices read(YamlValue.Fields fields) {
    return new LoadStyleChoices(
        fields.get("pin").map(YamlValue::asBoolean),
        fields.get("requests").map(value -> value.as(Values::requests)),
        fields.get("tool_threads").map(value -> value.as(Values::threads)));
  }

  LoadStyleChoices then(LoadStyleChoices later) {
    return new LoadStyleChoices(
        later.pin.or(this::pin),
        later.requests.or(this::requests),
        later.toolThreads.or(this::toolThreads));
  }

  LoadStyle withDefaults() {
    return new LoadStyle(pin.orElse(true), requests, toolThreads);
  }
}
