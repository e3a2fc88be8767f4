package dev.hellobench.gate;

import dev.hellobench.command.Completions;
import dev.hellobench.command.Home;
import dev.hellobench.command.OptionValues;
import dev.hellobench.command.RequestOptions;
import dev.hellobench.gate.build.BuildSettings;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.suite.file.SecretWithholder;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a gate measures, and for how long. */
final class GateOptions {
  @Mixin private final SideOptions sides = new SideOptions();

  @Option(
      names = "--servers",
      completionCandidates = Completions.Servers.class,
      paramLabel = "SERVERS",
      description = "The servers to compare, in a hellobench checkout. Default: all.")
  private List<String> servers = new ArrayList<>();

  @Option(
      names = "--artifact",
      paramLabel = "PATH",
      description = "The path of your own server's jar in a checkout, such as target/app-*.jar.")
  private @Nullable String artifact;

  @Option(
      names = "--build",
      paramLabel = "COMMAND",
      description = "The shell command that builds a git ref. Default: mvn package, without tests.")
  private @Nullable String build;

  @Option(
      names = "--scenario",
      completionCandidates = Completions.Scenarios.class,
      paramLabel = "SCENARIOS",
      description = "The built-in scenarios to measure. Default: hello, unless --path is given.")
  private List<String> scenarios = new ArrayList<>();

  @Option(
      names = "--path",
      paramLabel = "/PATH",
      description = "A path to request. The server must answer with status 200. May be repeated.")
  private List<String> paths = new ArrayList<>();

  @Mixin private final RequestOptions request = new RequestOptions();

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description = "The gate passes only if any slowdown is smaller than this. Default: 10%%.")
  private @Nullable String threshold;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "The maximum number of JVM pairs per server and scenario. Default: 8.")
  private @Nullable String pairs;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description = "The time limit for the whole gate, including the builds, such as 10m.")
  private @Nullable String budget;

  @Option(
      names = "--connections",
      paramLabel = "N",
      description = "The number of open connections. Default: 40.")
  private String connections = "40";

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      description = "The total time for which each JVM is measured. Default: 4s.")
  private String duration = "4s";

  @Option(
      names = "--warmup",
      paramLabel = "TIME",
      description = "The time limit for the warm-up of each JVM. Default: 1m.")
  private String warmUp = "1m";

  @Option(names = "--no-pin", description = "Let server and load tool share all cores.")
  private boolean noPin;

  @Option(names = "--insecure", description = "Accept any certificate, such as a self-signed one.")
  private boolean insecure;

  GateRequest request() {
    LoadTools.require(LoadTools.BUILT_IN, Home.find().path());
    return new GateRequest(
        sides.entries(noPin ? Optional.empty() : Cores.split()),
        new BuildSettings(Optional.ofNullable(build), Optional.ofNullable(artifact)),
        OptionValues.list("--servers", servers, Values::name).orElse(List.of()).stream()
            .distinct()
            .toList(),
        scenarios(),
        OptionValues.required("--connections", connections, Values::connections),
        OptionValues.required("--duration", duration, Values::seconds),
        OptionValues.required("--warmup", warmUp, Values::upToADay),
        new GateThresholds(
            OptionValues.one("--threshold", threshold, Values::percentage)
                .orElse(GateThresholds.USUAL.thresholdPercent()),
            OptionValues.one("--pairs", pairs, GateOptions::pairs)
                .orElse(GateThresholds.USUAL.pairs())),
        OptionValues.one("--budget", budget, Values::limit),
        insecure);
  }

  private List<Scenario> scenarios() {
    List<String> names = scenarios.isEmpty() && paths.isEmpty() ? List.of("hello") : scenarios;
    Stream<Scenario> builtIn =
        OptionValues.list(
            "--scenario", names, name -> Names.lookUp("scenario", name, Catalogue.scenarios()))
            .orElse(List.of())
            .stream();
    Stream<Scenario> own =
        paths.stream()
            .map(path -> OptionValues.required("--path", path, new SecretWithholder("")::path))
            .map(path -> request.scenario(path, path));
    if (paths.isEmpty() && request.areGiven()) {
      throw RequestOptions.missingPath();
    }
    List<Scenario> all = Stream.concat(builtIn, own).distinct().toList();
    all.forEach(SecretResolver::scenario); // Refuses a variable that is not set, before any build.
    return all;
  }

  private static int pairs(String text) {
    int count = Values.wholeNumber(text, GateThresholds.MOST_PAIRS);
    if (count < GateThresholds.FEWEST_PAIRS) {
      throw new UsageException("a verdict needs at least {0} pairs.", GateThresholds.FEWEST_PAIRS);
    }
    return count;
  }
}
