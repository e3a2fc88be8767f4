package dev.hellobench.run;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.measure.HoldRunner;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ScenarioSupport;
import dev.hellobench.measure.http.ServerCheck;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.load.Capabilities;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.LiveData;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.measure.server.ServiceAddresses;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A plan with what is needed to run it: the servers' launcher, the JDKs and the load tools.
 *
 * @param launcher with the JDK and the flags that hold wherever the plan names no others
 * @param programs each tool that the plan needs and that is installed, by its name
 * @param jdks those that the plan compares, by their feature version
 * @param loadHosts at least one
 * @param loadHostMemory the bytes that were free on the first of them before the run
 * @param serverChecks of the user's own servers, by their names
 * @param insecure the user has asked that no certificate be verified
 */
public record RunSetup(
    Plan plan,
    ServerLauncher launcher,
    Map<String, Path> programs,
    Map<Integer, Jdk> jdks,
    List<Host> loadHosts,
    long loadHostMemory,
    Map<String, ServerCheck> serverChecks,
    boolean insecure) {
  private static final long BYTES_BESIDE_THE_TOOL = 512 << 20;

  public static RunSetup assemble(
      Plan plan,
      ServerLauncher launcher,
      Map<Integer, Jdk> jdks,
      List<Host> loadHosts,
      boolean insecure) {
    // The generator warms the server up for JMeter, and checks the answers for the other tools.
    Stream<String> needed =
        plan.workloads().stream().flatMap(each -> Stream.of(each.tool(), Workload.BUILT_IN_TOOL));
    Map<String, Path> programs = new LinkedHashMap<>();
    for (String name : needed.distinct().toList()) {
      LoadTools.named(name)
          .installation()
          .find(launcher.home(), loadHosts.get(0))
          .ifPresent(program -> programs.put(name, program));
    }
    long memory = loadHosts.get(0).availableMemory();
    return new RunSetup(plan, launcher, programs, jdks, loadHosts, memory, Map.of(), insecure);
  }

  RunSetup with(Map<String, ServerCheck> made) {
    return new RunSetup(plan, launcher, programs, jdks, loadHosts, loadHostMemory, made, insecure);
  }

  public TrialSetup setupOf(Trial trial) {
    ServerSpec server = serverOf(trial);
    Part part = plan.partOf(trial.workload());
    return new TrialSetup(
        trial.workload(),
        part.timing(),
        part.loadStyle(),
        part.pacing(),
        server,
        scenarioOf(trial),
        launcherFor(server, trial.workload()),
        programs,
        loadHosts,
        checkOf(trial),
        // A built-in server's certificate is self-signed.
        insecure || server.usesTls(),
        plan.servicesOf(part));
  }

  /** A user's server that ignores the port that it is offered has its own one here. */
  ServerSpec withItsPort(ServerSpec server) {
    return serverChecks
        .getOrDefault(server.name(), ServerCheck.NONE)
        .ownPort()
        .map(port -> server.onPort(server.name(), port))
        .orElse(server);
  }

  private ServerSpec serverOf(Trial trial) {
    return plan.server(trial.server()).under(plan.scenario(trial.workload().scenario()));
  }

  /** Why this trial is skipped, if it is. */
  public Optional<Message> obstacle(Trial trial) {
    return toolObstacle(trial.workload()).or(() -> serverObstacle(trial));
  }

  /** A sentence that names the tool. */
  Optional<Message> toolObstacle(Workload workload) {
    LoadTool tool = LoadTools.named(workload.tool());
    if (!programs.containsKey(tool.name())) {
      return Optional.of(LoadTools.notInstalled(tool, loadHosts.get(0)));
    }
    if (!programs.containsKey(Workload.BUILT_IN_TOOL)) {
      return Optional.of(LoadTools.notInstalled(LoadTools.BUILT_IN, Host.local()));
    }
    if (tool.memoryBytes() > 0 && tool.memoryBytes() + BYTES_BESIDE_THE_TOOL > loadHostMemory) {
      return Optional.of(
          Message.of(
              "{0} and a server need {1} MB of memory, and {2} MB are free. Close other programs,"
                  + " or use --tool builtin.",
              tool.name(),
              (tool.memoryBytes() + BYTES_BESIDE_THE_TOOL) >> 20,
              loadHostMemory >> 20));
    }
    int hosts = loadHosts.size();
    if (hosts > 1 && !tool.capabilities().has(Trait.SEVERAL_HOSTS)) {
      return Optional.of(
          Message.of(
              "{0} cannot be spread over several load hosts. Name one, or use --tool jmeter without"
                  + " a rate.",
              tool.name()));
    }
    if (workload.connections() < hosts) {
      return Optional.of(
          Message.of(
              "{0} needs a connection for each of the {1} load hosts. Raise --connections.",
              tool.name(), hosts));
    }
    int mostOnOneHost = (workload.connections() + hosts - 1) / hosts;
    Scenario sent = SecretResolver.scenario(plan.scenario(workload.scenario()));
    if (sent.sends().bodyFile().isPresent()
        && !tool.equals(LoadTools.BUILT_IN)
        && !loadHosts.equals(List.of(Host.local()))) {
      return Optional.of(
          Message.of("{0} cannot send a body from a file. Use --tool builtin.", tool.name()));
    }
    return tool.capabilities().obstacle(tool.name(), sent, mostOnOneHost);
  }

  /** A sentence that follows the server's name. */
  Optional<Message> serverObstacle(Trial trial) {
    ServerSpec server = plan.server(trial.server());
    Workload workload = trial.workload();
    Capabilities tool = LoadTools.named(workload.tool()).capabilities();
    Optional<Message> general =
        launcherFor(server, workload)
            .obstacle(
                server, plan.scenarioFor(server, workload.scenario()), tool.has(Trait.HTTP_1_0))
            .or(() -> missedStall(trial));
    if (general.isPresent() || server.own().isEmpty()) {
      return general;
    }
    if ((workload.jvm().isPresent() || plan.partOf(workload).liveData().isPresent())
        && !server.runsOnOurJvm()) {
      return Optional.of(
          Message.of(
              "brings its own runtime, so it cannot be run on other JVMs. Give its jar instead."));
    }
    Message noLogin =
        Message.of("has a password in its URL, which this tool cannot send. Use --tool builtin.");
    return supportFor(trial)
        .obstacleFor(workload.tool(), tool.has(Trait.MISCOUNTS_INTERIM_ANSWERS))
        .or(() -> tool.obstacle(workload.tool(), scenarioOf(trial), 1).map(any -> noLogin));
  }

  /** A server that reaches a service in another way would seem not to mind its stall. */
  private Optional<Message> missedStall(Trial trial) {
    return plan.scenario(trial.workload().scenario()).phases().stream()
        .flatMap(phases -> phases.stalledServices().stream())
        .filter(
            name ->
                Stream.concat(
                        Stream.of(serverOf(trial)),
                        plan.partOf(trial.workload()).allServices().stream())
                    .noneMatch(user -> ServiceAddresses.namesIn(user).contains(name)))
        .findFirst()
        .map(
            name ->
                Message.of(
                    "would not notice the stall of {0}. Give it that service's address as {1}.",
                    name, "{" + name + ".url}"));
  }

  /** Refuses, before any load, the mistakes that would otherwise fail trial after trial. */
  void requireStartable() throws IOException {
    if (plan.parts().stream().anyMatch(part -> part.liveData().isPresent())) {
      launcher.host().files().upload(LiveData.jarIn(launcher.home()));
    }
    Set<List<?>> servers = new HashSet<>();
    Set<ServerLauncher> launchers = new HashSet<>();
    for (Trial trial : plan.firstRound()) {
      if (obstacle(trial).isPresent()) {
        continue; // Flags can run code, and --dry-run does not show those of a skipped trial.
      }
      TrialSetup setup = setupOf(trial);
      ServerLauncher own = setup.launcher();
      if (launchers.add(own) && !own.jvmArgs().isEmpty()) {
        own.requireValidFlags(own.jvmArgs());
      }
      for (TrialSetup each : setup.servicesAndItself()) {
        if (servers.add(List.of(each.exampleServer(), each.launcher().jdk()))) {
          each.launcher().requireStartable(each.exampleServer());
        }
      }
    }
  }

  /** Copies our own tools to the load hosts. The warm-up comes from the first of them. */
  void uploadTools() throws IOException {
    for (Map.Entry<String, Path> program : programs.entrySet()) {
      LoadTool tool = LoadTools.named(program.getKey());
      for (Host host :
          tool.capabilities().has(Trait.SEVERAL_HOSTS) ? loadHosts : loadHosts.subList(0, 1)) {
        tool.installation().upload(program.getValue(), host);
      }
    }
  }

  private ServerCheck checkOf(Trial trial) {
    return serverChecks.getOrDefault(trial.server(), ServerCheck.NONE);
  }

  private ScenarioSupport supportFor(Trial trial) {
    return checkOf(trial)
        .fit(
            SecretResolver.scenario(
                plan.scenarioFor(plan.server(trial.server()), trial.workload().scenario())));
  }

  private Scenario scenarioOf(Trial trial) {
    return supportFor(trial)
        .scenario()
        .withHeaders(plan.server(trial.server()).url().map(ServerUrl::headers).orElse(Map.of()));
  }

  /** A server that is already running is not pinned. */
  private ServerLauncher launcherFor(ServerSpec server, Workload workload) {
    boolean movable = server.url().isEmpty();
    Part part = plan.partOf(workload);
    List<String> args = new ArrayList<>(part.jvmArgs());
    workload.jvm().ifPresent(jvm -> args.addAll(jvm.args()));
    part.liveData()
        .ifPresent(size -> args.add(LiveData.flag(size, launcher.home(), launcher.host())));
    plan.scenario(workload.scenario()).hold().ifPresent(any -> args.addAll(HoldRunner.JVM_FLAGS));
    return new ServerLauncher(
        launcher.home(),
        workload.jvm().flatMap(Jvm::jdk).map(jdks::get).orElse(launcher.jdk()),
        List.copyOf(args),
        launcher.pinning().filter(any -> movable && part.loadStyle().pinned()),
        launcher.address());
  }
}
