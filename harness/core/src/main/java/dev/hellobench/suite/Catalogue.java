package dev.hellobench.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerModel.Baseline;
import dev.hellobench.measure.server.ServerModel.Blocking;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.Definitions;
import dev.hellobench.suite.file.ScenarioReader;
import dev.hellobench.suite.file.YamlFile;
import dev.hellobench.suite.file.YamlValue;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The built-in servers, baselines, scenarios and presets, read from {@code catalogue.yaml}. */
public final class Catalogue {

  private static final Duration USUAL_WARM_UP = Duration.ofSeconds(5);
  private static final YamlValue.Fields FILE = load();

  private Catalogue() {}

  /** Those that a suite measures unless it names others. */
  public static Map<String, ServerModel> usualServers() {
    return Names.index(FILE.require("servers").list(Catalogue::server), ServerModel::name);
  }

  public static Map<String, ServerModel> servers() {
    Map<String, ServerModel> all = new LinkedHashMap<>(usualServers());
    FILE.require("more_servers")
        .list(Catalogue::server)
        .forEach(model -> all.put(model.name(), model));
    return all;
  }

  public static Map<String, ServerModel> baselines() {
    return Names.index(FILE.require("baselines").list(Catalogue::baseline), ServerModel::name);
  }

  public static Map<String, ServerModel> textbook() {
    return Names.index(FILE.require("textbook").list(Catalogue::server), ServerModel::name);
  }

  /** The tuned servers and the textbook's. */
  public static Map<String, ServerModel> servable() {
    Map<String, ServerModel> all = new LinkedHashMap<>(servers());
    all.putAll(textbook());
    return all;
  }

  /** All that a suite can name. */
  public static Map<String, ServerModel> allModels() {
    Map<String, ServerModel> all = new LinkedHashMap<>(servable());
    all.putAll(baselines());
    return all;
  }

  public static Map<String, Scenario> scenarios() {
    return Names.index(
        FILE.require("scenarios").list(entry -> ScenarioReader.read(entry, /* builtIn= */ true)),
        Scenario::name);
  }

  public static Choices preset(Preset preset) {
    YamlValue choices =
        FILE.require("presets").fields(Preset.byLabel().keySet()).require(preset.label());
    return Choices.read(choices.fields(Choices.KEYS), new Definitions());
  }

  private static ServerModel server(YamlValue entry) {
    YamlValue.Fields fields =
        entry.fields(List.of("name", "model", "java", "closes", "warmup", "blocks", "main"));
    Optional<String> main = fields.text("main");
    return new ServerModel(
        fields.require("name").text(),
        fields.require("model").text(),
        fields
            .get("java", Integer::valueOf)
            .orElse(main.isPresent() ? JavaVersion.OLDEST : JavaVersion.OF_OUR_JARS),
        fields.get("closes", Boolean::valueOf).orElse(false),
        fields.get("warmup", Durations::parse).orElse(USUAL_WARM_UP),
        fields.get("blocks").map(Catalogue::blocking),
        Optional.empty(),
        main);
  }

  private static ServerModel baseline(YamlValue entry) {
    YamlValue.Fields fields = entry.fields(List.of("name", "model", "kind", "warmup"));
    return new ServerModel(
        fields.require("name").text(),
        fields.require("model").text(),
        JavaVersion.OF_OUR_JARS,
        /* closesByDefault= */ false,
        fields.require("warmup").as(Durations::parse),
        Optional.empty(),
        Optional.of(
            fields.require("kind").as(kind -> Baseline.valueOf(kind.toUpperCase(Locale.ROOT)))),
        Optional.empty());
  }

  private static Blocking blocking(YamlValue entry) {
    YamlValue.Fields fields = entry.fields(List.of("option", "threads", "with"));
    return new Blocking(
        fields.text("option"), fields.get("threads", Integer::valueOf), fields.text("with"));
  }

  private static YamlValue.Fields load() {
    try (InputStream in = requireNonNull(Catalogue.class.getResourceAsStream("catalogue.yaml"))) {
      return YamlFile.parse("catalogue.yaml", new String(in.readAllBytes(), UTF_8))
          .fields(
              List.of("servers", "more_servers", "textbook", "baselines", "scenarios", "presets"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
