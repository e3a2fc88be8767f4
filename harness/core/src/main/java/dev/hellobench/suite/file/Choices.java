package dev.hellobench.suite.file;

import dev.hellobench.host.Collector;
import dev.hellobench.host.MemorySize;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Pacing;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Part;
import dev.hellobench.text.UsageException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings from one source: a preset, a suite file or the command line. */
public record Choices(Map<Setting<?>, Object> values) {
  public static final Choices NONE = new Choices(Map.of());
  public static final List<String> KEYS = Setting.all().stream().map(Setting::key).toList();

  /** Whoever chooses one of these wants just those rows. */
  private static final List<Setting<?>> REPLACE_THE_TOOL_CHECK =
      List.of(
          Setting.SERVERS,
          Setting.SCENARIOS,
          Setting.TOOLS,
          Setting.CONNECTIONS,
          Setting.RATES,
          Setting.SLO,
          Setting.COLLECTORS,
          Setting.HEAPS);

  public static Choices read(YamlValue.Fields fields, Definitions definitions) {
    Map<Setting<?>, Object> values = new HashMap<>();
    for (Setting<?> setting : Setting.all()) {
      Optional<YamlValue> given = fields.get(setting.key());
      given.ifPresent(value -> values.put(setting, setting.reader().apply(value, definitions)));
    }
    return new Choices(values);
  }

  /** An empty value changes nothing. */
  public <T> Choices with(Setting<T> setting, Optional<T> value) {
    Map<Setting<?>, Object> changed = new HashMap<>(values);
    value.ifPresent(given -> changed.put(setting, given));
    return new Choices(changed);
  }

  @SuppressWarnings("unchecked") // Only values of a setting's own type are stored under it.
  <T> Optional<T> get(Setting<T> setting) {
    return Optional.ofNullable((T) values.get(setting));
  }

  /** Without duplicates. Empty if it is not set. */
  <T> List<T> distinct(Setting<List<T>> setting) {
    return get(setting).orElse(List.of()).stream().distinct().toList();
  }

  List<String> jvmArgs() {
    return get(Setting.JVM_ARGS).orElse(List.of());
  }

  /** These choices, replaced by those of {@code later} where it has any. JVM arguments add up. */
  Choices then(Choices later) {
    Map<Setting<?>, Object> merged = new HashMap<>(values);
    if (later.get(Setting.ROUNDS).isPresent()) {
      // An explicit number of rounds cancels the earlier limits on it.
      merged.remove(Setting.BUDGET);
      merged.remove(Setting.WAITING_ROUNDS);
    }
    if (REPLACE_THE_TOOL_CHECK.stream().anyMatch(later.values::containsKey)) {
      merged.remove(Setting.TOOL_CHECK);
    }
    merged.putAll(later.values);
    merged.put(
        Setting.JVM_ARGS, Stream.concat(jvmArgs().stream(), later.jvmArgs().stream()).toList());
    return new Choices(merged);
  }

  /** Keeps only a warm-up of zero. That measures a cold start, so no preset may change it. */
  Choices coldStart() {
    return NONE.with(Setting.WARM_UP, get(Setting.WARM_UP).filter(Duration::isZero));
  }

  Optional<Pacing> pacing() {
    List<Integer> rates = distinct(Setting.RATES).stream().sorted().toList();
    return rates.isEmpty() && get(Setting.SLO).isEmpty()
        ? Optional.empty()
        : Optional.of(new Pacing(rates, get(Setting.SLO)));
  }

  /** Every combination of JDK, heap, collector and set of flags. Empty if none of these is set. */
  List<Jvm> jvms() {
    if (Stream.of(Setting.JDKS, Setting.COLLECTORS, Setting.FLAGS, Setting.HEAPS)
        .noneMatch(values::containsKey)) {
      return List.of();
    }
    List<Optional<Integer>> jdks = Part.eachOrNone(distinct(Setting.JDKS));
    List<Optional<Collector>> collectors = Part.eachOrNone(distinct(Setting.COLLECTORS));
    List<Optional<Jvm.Flags>> flags = Part.eachOrNone(distinct(Setting.FLAGS));
    List<Optional<MemorySize>> heaps = Part.eachOrNone(distinct(Setting.HEAPS));
    long count = (long) jdks.size() * heaps.size() * collectors.size() * flags.size();
    if (count > YamlFile.MOST_ITEMS) {
      throw new UsageException(
          "this would compare {0} JVMs, and the limit is {1}. Choose fewer JDKs, collectors or sets"
              + " of flags.",
          count, YamlFile.MOST_ITEMS);
    }
    List<Jvm> jvms = new ArrayList<>();
    for (Optional<Integer> jdk : jdks) {
      for (Optional<MemorySize> heap : heaps) {
        for (Optional<Collector> collector : collectors) {
          flags.forEach(named -> jvms.add(new Jvm(jdk, collector, named, heap)));
        }
      }
    }
    return jvms;
  }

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
                value ->
                    presets.put(preset, Choices.read(value.fields(Choices.KEYS), definitions)));
      }
      return new Layer(own, presets);
    }

    Choices under(Preset preset) {
      return presets.getOrDefault(preset, Choices.NONE);
    }
  }
}
