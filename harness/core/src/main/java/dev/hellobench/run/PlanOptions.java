package dev.hellobench.run;

import static dev.hellobench.command.OptionValues.list;
import static dev.hellobench.command.OptionValues.one;

import dev.hellobench.command.Completions;
import dev.hellobench.command.OptionValues;
import dev.hellobench.command.RequestOptions;
import dev.hellobench.measure.http.UrlTemplate;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.OwnServers;
import dev.hellobench.suite.file.SecretWithholder;
import dev.hellobench.suite.file.Setting;
import dev.hellobench.suite.file.Suite;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The options that change what a suite measures. They are checked by the same rules as its file.
 */
final class PlanOptions {
  @Option(
      names = "--preset",
      completionCandidates = Completions.Presets.class,
      paramLabel = "NAME",
      description = "smoke (a short check), quick (the default, up to 10 minutes) or full (hours).")
  private String preset = Preset.QUICK.label();

  @Option(
      names = "--part",
      paramLabel = "A,B",
      description = "Run only these parts of an experiment.")
  private List<String> parts = new ArrayList<>();

  @Option(
      names = "--servers",
      completionCandidates = Completions.Servers.class,
      paramLabel = "SERVERS",
      description = "Measure only these servers.")
  private List<String> servers = new ArrayList<>();

  @Option(
      names = "--add",
      paramLabel = "NAME=FILE",
      description =
          "Add your own server: a jar that takes --port, a .java file or a URL. Can be repeated.")
  private List<String> added = new ArrayList<>();

  @Option(
      names = "--url",
      paramLabel = "URL",
      description =
          "Measure a server that is already running. Add --servers to compare it with others.")
  private @Nullable String url;

  @Option(
      names = "--pid",
      paramLabel = "PID",
      description = "The process ID of the --url server, to measure its CPU, memory and GC.")
  private @Nullable String pid;

  @Option(
      names = "--scenario",
      completionCandidates = Completions.Scenarios.class,
      paramLabel = "SCENARIOS",
      description = "Use these scenarios instead of the suite's. 'hellobench list' shows them.")
  private List<String> scenarios = new ArrayList<>();

  @Option(
      names = "--path",
      paramLabel = "/PATH",
      description =
          "Measure a request for this path, instead of the suite's scenarios. Can be repeated.")
  private List<String> paths = new ArrayList<>();

  @Mixin private final RequestOptions request = new RequestOptions();

  @Option(
      names = "--tool",
      completionCandidates = Completions.Tools.class,
      paramLabel = "TOOLS",
      description = "The load tools: ${COMPLETION-CANDIDATES} or all. Default: builtin.")
  private List<String> tools = new ArrayList<>();

  @Option(
      names = "--connections",
      paramLabel = "N,M",
      description = "Measure with each of these numbers of connections.")
  private List<String> connections = new ArrayList<>();

  @Option(
      names = "--collector",
      completionCandidates = Completions.Collectors.class,
      paramLabel = "COLLECTORS",
      description = "Garbage collectors to compare: serial, parallel, g1, zgc or shenandoah.")
  private List<String> collectors = new ArrayList<>();

  @Option(
      names = "--rate",
      paramLabel = "N,M",
      description = "Send load at each of these fixed rates, in requests per second.")
  private List<String> rates = new ArrayList<>();

  @Option(
      names = "--slo",
      paramLabel = "TIME",
      description =
          "Find the highest rate at which p99 latency stays within this time, such as 50ms.")
  private @Nullable String slo;

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      description = "How long each trial is measured, such as 20s.")
  private @Nullable String duration;

  @Option(
      names = "--warmup",
      paramLabel = "TIME",
      description = "The longest time that a trial may warm up.")
  private @Nullable String warmUp;

  @Option(names = "--rounds", paramLabel = "N", description = "Run exactly this many rounds.")
  private @Nullable String rounds;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Measure the servers in the same order as the run with this seed.")
  private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  Plan plan(Suite suite, List<String> jvmArgs) {
    if (pid != null && url == null) {
      throw new UsageException("--pid needs --url. Add --url, or remove --pid.");
    }
    Optional<Long> process = one("--pid", pid, Values::pid);
    Optional<ServerSpec> running = one("--url", url, text -> OwnServers.running(text, process));
    running.ifPresent(suite::add);
    added.forEach(text -> suite.add(OptionValues.required("--add", text, OwnServers::added)));
    List<String> scenarioNames =
        new ArrayList<>(list("--scenario", scenarios, name -> name).orElse(List.of()));
    for (String path : ownPaths(running)) {
      suite.add(request.scenario(path, path));
      scenarioNames.add(path);
    }
    Choices choices =
        Choices.NONE
            .with(Setting.SERVERS, running.map(server -> List.of(server.name())))
            .with(Setting.SERVERS, list("--servers", servers, name -> name))
            .with(Setting.SCENARIOS, Optional.of(scenarioNames).filter(names -> !names.isEmpty()))
            .with(Setting.TOOLS, list("--tool", tools, name -> name))
            // A tool that the user names is never replaced.
            .with(Setting.STAND_INS, tools.isEmpty() ? Optional.empty() : Optional.of(List.of()))
            .with(Setting.CONNECTIONS, list("--connections", connections, Values::connections))
            .with(Setting.RATES, list("--rate", rates, Values::rate))
            .with(Setting.SLO, one("--slo", slo, Values::limit))
            .with(Setting.DURATION, one("--duration", duration, Values::seconds))
            .with(Setting.WARM_UP, one("--warmup", warmUp, Values::upToADay))
            .with(Setting.ROUNDS, one("--rounds", rounds, Values::rounds))
            .with(Setting.JVM_ARGS, Optional.of(jvmArgs))
            .with(Setting.COLLECTORS, list("--collector", collectors, Values::collector));
    Preset chosen = Values.preset(preset);
    return suite.plan(chosen, choices, list("--part", parts, name -> name).orElse(List.of()), seed);
  }

  /** The paths that the request options are for. Without --path, that is the one in --url. */
  private List<String> ownPaths(Optional<ServerSpec> running) {
    if (!paths.isEmpty() || !request.areGiven()) {
      return paths.stream()
          .map(path -> OptionValues.required("--path", path, new SecretWithholder("")::path))
          .toList();
    }
    return List.of(
        running
            .flatMap(ServerSpec::own)
            .flatMap(own -> new UrlTemplate(own.target().get(0)).path())
            .map(new SecretWithholder("")::path)
            .orElseThrow(RequestOptions::missingPath));
  }
}
