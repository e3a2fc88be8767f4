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
import java.util.Iterator;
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
      paramLabel = "NAME=PATH",
      description =
          "Add your own server: a .java file, a folder of sources, a Maven project, a jar or a URL."
              + " Can be repeated.")
  private List<String> added = new ArrayList<>();

  @Option(
      names = "--main",
      paramLabel = "CLASS",
      description = "The main class, if the folder of --add has several. Give one for each folder.")
  private List<String> mainClasses = new ArrayList<>();

  @Option(
      names = "--backend-port",
      paramLabel = "PORT,PORT",
      description =
          "In the suite gateway: start a backend on each of these ports, for your gateway.")
  private List<String> backendPorts = new ArrayList<>();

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
      description = "Garbage collectors to compare: serial, parallel, cms, g1, zgc or shenandoah.")
  private List<String> collectors = new ArrayList<>();

  @Option(
      names = "--heap",
      paramLabel = "SIZE,SIZE",
      description = "Heap sizes to compare, such as 128m,512m. Each sets -Xms and -Xmx.")
  private List<String> heaps = new ArrayList<>();

  @Option(
      names = "--live-data",
      paramLabel = "SIZE",
      description =
          "Make each server allocate, and keep this much alive, such as 32m. 0 turns it off.")
  private @Nullable String liveData;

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
    List<String> requested = ownPaths(running);
    // The parts of an experiment have their own scenarios, so there the path names the hello page.
    boolean namesPage =
        suite.hasParts() && !added.isEmpty() && requested.size() == 1 && !request.areGiven();
    for (ServerSpec server : addedServers()) {
      suite.add(
          namesPage
              ? ServerSpec.of(server.name(), server.own().orElseThrow().withPage(requested.get(0)))
              : server);
    }
    List<String> scenarioNames =
        new ArrayList<>(list("--scenario", scenarios, name -> name).orElse(List.of()));
    for (String path : namesPage ? List.<String>of() : requested) {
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
            .with(Setting.HEAPS, list("--heap", heaps, Values::heap))
            .with(Setting.LIVE_DATA, one("--live-data", liveData, Values::liveData))
            .with(Setting.COLLECTORS, list("--collector", collectors, Values::collector));
    Preset chosen = Values.preset(preset);
    Plan plan =
        suite.plan(chosen, choices, list("--part", parts, name -> name).orElse(List.of()), seed);
    return Backends.placed(
        plan, list("--backend-port", backendPorts, Values::port), !added.isEmpty());
  }

  boolean addsServers() {
    return !added.isEmpty();
  }

  /**
   * The values of --main belong to the folders, in their order. If there are more values, also to
   * the .java files.
   */
  private List<ServerSpec> addedServers() {
    List<String> sources = added.stream().filter(OwnServers::namesSources).toList();
    List<String> folders = sources.stream().filter(text -> !text.matches("(?i).*\\.java")).toList();
    List<String> choosing = mainClasses.size() == sources.size() ? sources : folders;
    if (!mainClasses.isEmpty() && mainClasses.size() != choosing.size()) {
      throw new UsageException(
          "give --main once for each folder in --add, in the same order. Or add each server by its"
              + " main file.");
    }
    Iterator<String> mains = mainClasses.iterator();
    List<ServerSpec> servers = new ArrayList<>();
    for (String text : added) {
      Optional<String> main =
          choosing.contains(text) && mains.hasNext() ? Optional.of(mains.next()) : Optional.empty();
      servers.add(OptionValues.required("--add", text, given -> OwnServers.added(given, main)));
    }
    return servers;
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
