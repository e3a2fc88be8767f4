package dev.hellobench.gate;

import dev.hellobench.command.Completions;
import dev.hellobench.command.Home;
import dev.hellobench.command.OptionValues;
import dev.hellobench.command.RequestOptions;
import dev.hellobench.measure.Workload;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.SecretWithholder;
import dev.hellobench.suite.file.Setting;
import dev.hellobench.suite.file.Suite;
import dev.hellobench.suite.file.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which requests a gate sends. */
final class LoadOptions {
  @Option(
      names = "--suite",
      completionCandidates = Completions.Suites.class,
      paramLabel = "FILE",
      description = "A suite whose scenarios are measured, with its services.")
  private @Nullable String suiteName;

  @Option(
      names = "--scenario",
      completionCandidates = Completions.Scenarios.class,
      paramLabel = "SCENARIOS",
      description = "The scenarios to measure. Default: those of --path or --suite, or else hello.")
  private List<String> scenarios = new ArrayList<>();

  @Option(
      names = "--path",
      paramLabel = "/PATH",
      description = "A path to request. May be repeated.")
  private List<String> paths = new ArrayList<>();

  @Mixin private final RequestOptions request = new RequestOptions();

  @Option(
      names = "--connections",
      paramLabel = "N",
      description = "The number of open connections. Default: 40.")
  private @Nullable String connections;

  @Option(
      names = "--rate",
      paramLabel = "N",
      description = "Send this many requests per second. Default: as many as the server answers.")
  private @Nullable String rate;

  Plan plan() throws IOException {
    if (paths.isEmpty() && request.areGiven()) {
      throw RequestOptions.missingPath();
    }
    Suite suite =
        suiteName == null
            ? Suite.of("hello")
            : Suite.readBeforeBuild(Home.find().suiteFile(suiteName));
    List<String> names =
        new ArrayList<>(OptionValues.list("--scenario", scenarios, name -> name).orElse(List.of()));
    for (String typed : paths) {
      String path = OptionValues.required("--path", typed, new SecretWithholder("")::path);
      suite.add(request.scenario(path, path));
      names.add(path);
    }
    Choices choices =
        Choices.NONE
            .with(Setting.SCENARIOS, Optional.of(names).filter(any -> !names.isEmpty()))
            .with(Setting.TOOLS, Optional.of(List.of(Workload.BUILT_IN_TOOL)))
            .with(
                Setting.CONNECTIONS,
                OptionValues.one("--connections", connections, Values::connections).map(List::of))
            .with(Setting.RATES, OptionValues.one("--rate", rate, Values::rate).map(List::of));
    Plan plan = suite.plan(Preset.QUICK, choices, List.of(), /* seed= */ 0);
    SecretResolver.requirePossible(plan);
    return plan;
  }
}
