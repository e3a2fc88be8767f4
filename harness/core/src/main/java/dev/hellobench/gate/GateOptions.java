package dev.hellobench.gate;

import dev.hellobench.command.Completions;
import dev.hellobench.command.Home;
import dev.hellobench.command.OptionValues;
import dev.hellobench.gate.build.BuildSettings;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  @Mixin private final LoadOptions load = new LoadOptions();

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description = "The gate passes only if any slowdown is smaller than this. Default: 10%%.")
  private @Nullable String threshold;

  @Option(
      names = "--p99-threshold",
      paramLabel = "PERCENT",
      description =
          "The gate fails if p99 clearly rises by more than this, and by 1 ms. Default: 25%%.")
  private @Nullable String p99Threshold;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "The maximum number of JVM pairs per server and scenario. Default: 12.")
  private @Nullable String pairs;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description = "The time limit for the whole gate, including the builds, such as 10m.")
  private @Nullable String budget;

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

  GateRequest request() throws IOException {
    LoadTools.require(LoadTools.BUILT_IN, Home.find().path());
    Plan plan = load.plan();
    return new GateRequest(
        sides.entries(plan, noPin ? Optional.empty() : Cores.split()),
        new BuildSettings(Optional.ofNullable(build), Optional.ofNullable(artifact)),
        OptionValues.list("--servers", servers, Values::name).orElse(List.of()).stream()
            .distinct()
            .toList(),
        GateLoad.allOf(plan),
        OptionValues.required("--duration", duration, Values::seconds),
        OptionValues.required("--warmup", warmUp, Values::upToADay),
        thresholds(),
        OptionValues.one("--budget", budget, Values::limit),
        insecure);
  }

  private GateThresholds thresholds() {
    GateThresholds usual = GateThresholds.USUAL;
    return new GateThresholds(
        OptionValues.one("--threshold", threshold, Values::percentage)
            .orElse(usual.thresholdPercent()),
        OptionValues.one("--pairs", pairs, GateOptions::pairs).orElse(usual.pairs()),
        OptionValues.one("--p99-threshold", p99Threshold, Values::percentage)
            .or(usual::p99ThresholdPercent));
  }

  private static int pairs(String text) {
    int count = Values.wholeNumber(text, GateThresholds.MOST_PAIRS);
    if (count < GateThresholds.FEWEST_PAIRS) {
      throw new UsageException("a verdict needs at least {0} pairs.", GateThresholds.FEWEST_PAIRS);
    }
    return count;
  }
}
