package dev.hellobench.suite;

import dev.hellobench.model.Manner;
import java.util.List;
import java.util.Optional;

/** What one source has chosen of the {@link Manner} in which the load is put on. */
public record MannerChoices(
    Optional<Boolean> pin, Optional<Integer> requests, Optional<Integer> toolThreads) {
  public static final MannerChoices NONE =
      new MannerChoices(Optional.empty(), Optional.empty(), Optional.empty());

  static final List<String> KEYS = List.of("pin", "requests", "tool_threads");

  static MannerChoices read(YamlValue.Fields fields) {
    return new MannerChoices(
        fields.get("pin").map(YamlValue::asBoolean),
        fields.get("requests").map(value -> value.as(Values::requests)),
        fields.get("tool_threads").map(value -> value.as(Values::threads)));
  }

  MannerChoices then(MannerChoices later) {
    return new MannerChoices(
        later.pin.or(this::pin),
        later.requests.or(this::requests),
        later.toolThreads.or(this::toolThreads));
  }

  Manner manner() {
    return new Manner(pin.orElse(true), requests, toolThreads);
  }
}
