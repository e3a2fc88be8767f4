package dev.hellobench.suite.file;

import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Part.ToolList;
import dev.hellobench.suite.file.Choices.Layer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One item of a suite's {@code parts}.
 *
 * @param presets the presets that run this part
 */
record PartEntry(
    Optional<String> name, Optional<String> description, List<Preset> presets, Layer layer) {

  /** Stands for a suite that has no parts. */
  static final PartEntry WHOLE_SUITE =
      new PartEntry(Optional.empty(), Optional.empty(), List.of(Preset.values()), Layer.EMPTY);

  static final List<String> KEYS =
      Stream.concat(Stream.of("name", "description", "only"), Layer.KEYS.stream()).toList();

  /** Adds its name to those that are {@code taken}. */
  static PartEntry read(YamlValue entry, Definitions definitions, Set<String> taken) {
    YamlValue.Fields fields = entry.fields(KEYS);
    String name = fields.require("name").as(Values::name);
    if (!taken.add(name)) {
      throw entry.complaint("there is already a part '{0}'. Give this one another 'name'.", name);
    }
    return new PartEntry(
        Optional.of(name),
        fields.text("description"),
        fields
            .get("only")
            .map(value -> value.nonEmptyList(item -> item.as(Values::preset)))
            .orElse(WHOLE_SUITE.presets),
        Layer.read(fields, definitions));
  }

  Part toPart(Choices chosen, List<ServerSpec> servers, List<Scenario> scenarios) {
    return new Part(
        name,
        description,
        servers,
        scenarios,
        new ToolList(chosen.distinct(Setting.TOOLS), chosen.distinct(Setting.STAND_INS)),
        chosen.distinct(Setting.CONNECTIONS),
        chosen.jvms(),
        chosen.pacing(),
        new Timing(
            chosen.get(Setting.DURATION).orElseThrow(),
            chosen.get(Setting.WARM_UP).orElseThrow(),
            chosen.get(Setting.TIMEOUT).orElseThrow(),
            chosen.get(Setting.ROUNDS).orElseThrow(),
            chosen.get(Setting.BUDGET)),
        chosen.jvmArgs(),
        new LoadStyle(
            chosen.get(Setting.PIN).orElse(true),
            chosen.get(Setting.REQUESTS),
            chosen.get(Setting.TOOL_THREADS)),
        List.of());
  }
}
