package dev.hellobench.suite;

import dev.hellobench.model.Contender;
import dev.hellobench.model.Names;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Preset;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.ServerModel;
import dev.hellobench.model.Timing;
import dev.hellobench.model.UsageException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A suite file, read and checked. */
public final class Suite {
  private static final int MAX_TRIALS = 100_000;
  private static final List<String> KEYS =
      Stream.concat(Stream.of("name", "description", "presets"), Choices.KEYS.stream()).toList();

  private final Map<String, ServerModel> models = Catalogue.servers();
  private final Map<String, Contender> servers =
      Names.index(models.values().stream().map(Contender::plain).toList(), Contender::name);
  private final Map<String, Scenario> scenarios = Catalogue.scenarios();
  private final Map<Preset, Choices> presets = new EnumMap<>(Preset.class);
  private final Set<String> definedHere = new HashSet<>();
  private final String name;
  private final String description;
  private final Choices choices;

  private Suite(String fileName, YamlValue root) {
    YamlValue.Fields fields = root.fields(KEYS);
    name =
        fields.get("name").map(YamlValue::text).orElse(fileName.replaceFirst("(?i)\\.ya?ml$", ""));
    description = fields.get("description").map(YamlValue::text).orElse("");
    choices = readChoices(fields);
    fields.get("presets").ifPresent(this::readPresets);
  }

  public static Suite read(Path file) {
    YamlValue root = YamlValue.parse(file.toString(), SuiteText.read(file));
    return new Suite(file.getFileName().toString(), root);
  }

  public String description() {
    return description;
  }

  /** The plan for this suite. It has no tools if nobody chose any. */
  public Plan plan(Preset preset, Choices commandLine, long seed) {
    Choices chosen = Catalogue.preset(Preset.QUICK).then(choices);
    if (preset != Preset.QUICK) {
      chosen = chosen.then(Catalogue.preset(preset));
    }
    if (presets.containsKey(preset)) {
      chosen = chosen.then(presets.get(preset));
    }
    chosen = chosen.then(commandLine);

    Plan plan =
        new Plan(
            name,
            preset,
            pick("server", chosen.servers().orElse(List.copyOf(models.keySet())), servers),
            pick("scenario", chosen.scenarios().orElseThrow(), scenarios),
            chosen.tools().orElse(List.of()),
            chosen.connections().orElseThrow().stream().distinct().toList(),
            chosen.pacing(),
            new Timing(
                chosen.duration().orElseThrow(),
                chosen.warmUp().orElseThrow(),
                chosen.timeout().orElseThrow(),
                chosen.rounds().orElseThrow(),
                chosen.budget()),
            chosen.jvmArgs(),
            seed);
    long trials =
        (long) plan.servers().size()
            * plan.scenarios().size()
            * plan.connections().size()
            * Math.max(1, plan.rates().size())
            * plan.timing().rounds();
    if (trials > MAX_TRIALS) {
      throw new UsageException(
          "this would be "
              + trials
              + " trials for each tool, and the limit is "
              + MAX_TRIALS
              + ". Choose fewer rounds, servers, scenarios, rates or connection counts.");
    }
    return plan;
  }

  private void readPresets(YamlValue section) {
    YamlValue.Fields fields = section.fields(Preset.byLabel().keySet());
    for (Preset preset : Preset.values()) {
      fields
          .get(preset.label())
          .ifPresent(value -> presets.put(preset, readChoices(value.fields(Choices.KEYS))));
    }
  }

  private Choices readChoices(YamlValue.Fields fields) {
    return Choices.read(
        fields,
        entry ->
            nameOf(
                "server", entry, servers, value -> Entries.server(value, models), Contender::name),
        entry -> nameOf("scenario", entry, scenarios, Entries::scenario, Scenario::name));
  }

  /** An entry is either a name that is known by now, or the definition of a new one. */
  private <T> String nameOf(
      String kind,
      YamlValue entry,
      Map<String, T> known,
      Function<YamlValue, T> reader,
      Function<T, String> naming) {
    if (!entry.isMapping()) {
      T found = entry.as(text -> Names.lookUp(kind, text, known));
      definedHere.add(kind + " " + entry.text());
      return naming.apply(found);
    }
    T defined = reader.apply(entry);
    String entryName = naming.apply(defined);
    if (!definedHere.add(kind + " " + entryName)) {
      throw entry.complaint(
          "there is already a " + kind + " '" + entryName + "'. Give this one another 'name'.");
    }
    known.put(entryName, defined);
    return entryName;
  }

  private static <T> List<T> pick(String kind, List<String> names, Map<String, T> known) {
    return names.stream().distinct().map(each -> Names.lookUp(kind, each, known)).toList();
  }
}
