package dev.hellobench.run;

import static java.util.Objects.requireNonNull;

import dev.hellobench.load.LoadTool;
import dev.hellobench.load.LoadTools;
import dev.hellobench.machine.Cores;
import dev.hellobench.model.Contender;
import dev.hellobench.model.Load;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.Trial;
import dev.hellobench.model.Workload;
import dev.hellobench.server.ServerLauncher;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a plan is carried out with on this machine: the servers' launcher and the load tools.
 *
 * @param programs each tool of the plan's workloads that is installed, by its name
 */
public record Rig(Plan plan, ServerLauncher launcher, Map<String, Path> programs) {

  private static final int EXAMPLE_PORT = 8080;

  public static Rig assemble(Plan plan, ServerLauncher launcher) {
    Map<String, Path> programs = new LinkedHashMap<>();
    for (String name : plan.workloads().stream().map(Workload::tool).distinct().toList()) {
      LoadTools.named(name).find(launcher.home()).ifPresent(program -> programs.put(name, program));
    }
    return new Rig(plan, launcher, programs);
  }

  /** Why this trial is skipped, if it is. */
  public Optional<String> obstacle(Trial trial) {
    return toolObstacle(trial.workload()).or(() -> serverObstacle(trial));
  }

  /** A sentence that names the tool. */
  public Optional<String> toolObstacle(Workload workload) {
    LoadTool tool = LoadTools.named(workload.tool());
    if (!programs.containsKey(tool.name())) {
      return Optional.of(LoadTools.notInstalled(tool));
    }
    return tool.obstacle(plan.scenario(workload.scenario()), workload.connections());
  }

  /** A sentence that follows the server's name. */
  public Optional<String> serverObstacle(Trial trial) {
    Contender server = plan.server(trial.server());
    if (plan.scenario(trial.workload().scenario()).pipeline() > 1
        && server.closesAfterEachAnswer()) {
      return Optional.of(
          "closes the connection after each answer, so requests cannot be pipelined.");
    }
    return launcher.obstacle(server.model());
  }

  /** Refuses, before any load, the mistakes that would otherwise fail trial after trial. */
  public void requireStartable() {
    if (!plan.jvmArgs().isEmpty()) {
      launcher.requireValidFlags(plan.jvmArgs());
    }
    plan.servers().stream()
        .filter(server -> launcher.obstacle(server.model()).isEmpty())
        .forEach(launcher::requireStartable);
  }

  public Load load(Workload workload, URI server) {
    int cores = Pinning.toolCores(launcher.pinning(), Runtime.getRuntime().availableProcessors());
    Scenario scenario = plan.scenario(workload.scenario());
    // A scenario that is meant to be slow must not time out for that.
    Duration timeout = plan.timing().timeout().plusSeconds(scenario.expectWait().toSeconds());
    return new Load(
        server,
        scenario,
        workload.connections(),
        plan.timing().duration(),
        timeout,
        cores,
        workload.rate());
  }

  /** The trial's load as far as it is known before its server has a port. */
  public Load plannedLoad(Trial trial) {
    Contender server = plan.server(trial.server());
    return load(
        trial.workload(),
        URI.create(
            (server.usesTls() ? "https" : "http")
                + "://127.0.0.1:"
                + server.port().orElse(EXAMPLE_PORT)));
  }

  public List<String> loadCommand(LoadTool tool, Load load, String outputName) {
    List<String> command = new ArrayList<>(launch(tool));
    command.addAll(tool.arguments(load, outputName));
    return command;
  }

  /** The words that start a tool on its own cores. */
  List<String> launch(LoadTool tool) {
    return Stream.concat(
            offServerCores().stream(),
            tool.launch(requireNonNull(programs.get(tool.name()))).stream())
        .toList();
  }

  /** The words that keep a command off the server's cores. */
  List<String> offServerCores() {
    return launcher.pinning().map(pinning -> Cores.prefix(pinning.toolCores())).orElse(List.of());
  }
}
