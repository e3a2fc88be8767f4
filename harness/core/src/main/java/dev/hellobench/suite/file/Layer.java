package dev.hellobench.suite.file;

import dev.hellobench.results.Preset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The choices of a suite or of one of its parts, and its overrides for each preset. */
record Layer(Choices own, Map<Preset, Choices> presets) {
  static final Layer EMPTY = new Layer(Choices.NONE, Map.of());

  static final List<String> KEYS =
      Stream.concat(Stream.of("presets"), Choices.KEYS.stream()).toList();

  static Layer read(YamlValue.Fields fields, Definitions definitions) {
    Choices own = Choices.read(fields, definitions);
    Map<Preset, Choices> presets = new EnumMap<>(Preset.class);
    Optional<YamlValue.Fields> section =
        fields.get("presets").map(value -> value.fields(Preset.byLabel().keySet()));
    for (Preset preset : Preset.values()) {
      section
          .flatMap(entries -> entries.get(preset.label()))
          .ifPresent(
              value -> presets.put(preset, Choices.read(value.fields(Choices.KEYS), definitions)));
    }
    return new Layer(own, presets);
  }

  Choices under(Preset preset) {
    return presets.getOrDefault(preset, Choices.NONE);
  }
}
