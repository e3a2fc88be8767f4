package dev.hellobench.run;

import dev.hellobench.load.LoadTool;
import dev.hellobench.load.LoadTools;
import dev.hellobench.model.Contender;
import dev.hellobench.model.Jvm;
import dev.hellobench.model.Part;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.Trial;
import dev.hellobench.model.Workload;
import dev.hellobench.process.Jdk;
import dev.hellobench.server.ServerLauncher;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a plan is carried out with on this machine: the servers' launcher and the load tools.
 *
 * @param launcher with the JDK and the flags that hold wherever the plan names no others
 * @param programs each tool that the plan needs and that is installed, by its name
 * @param jdks those that the plan compares, by their feature version
 */
public record Rig(
    Plan plan, ServerLauncher launcher, Map<String, Path> programs, Map<Integer, Jdk> jdks) {

  public static Rig assemble(Plan plan, ServerLauncher launcher, Map<Integer, Jdk> jdks) {
    Set<String> needed = new LinkedHashSet<>();
    for (Workload workload : plan.workloads()) {
      needed.add(workload.tool());
      if (LoadTools.named(workload.tool()).isSlowToStart()) {
        needed.add(Workload.BUILT_IN_TOOL);
      }
    }
    Map<String, Path> programs = new LinkedHashMap<>();
    for (String name : needed) {
      LoadTools.named(name).find(launcher.home()).ifPresent(program -> programs.put(name, program));
    }
    return new Rig(plan, launcher, programs, jdks);
  }

  public TrialSetup setupOf(Trial trial) {
    return new TrialSetup(
        trial,
        plan.partOf(trial.workload()),
        plan.server(trial.server()),
        plan.scenario(trial.workload().scenario()),
        launcherFor(trial.workload()),
        programs);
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
    if (tool.isSlowToStart() && !programs.containsKey(Workload.BUILT_IN_TOOL)) {
      return Optional.of(LoadTools.notInstalled(LoadTools.named(Workload.BUILT_IN_TOOL)));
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
    Scenario scenario = plan.scenario(trial.workload().scenario());
    boolean http10 = LoadTools.named(trial.workload().tool()).speaksHttp10();
    return launcherFor(trial.workload())
        .obstacle(server.model())
        .or(() -> server.model().baseline().flatMap(kind -> kind.obstacle(scenario, http10)));
  }

  /** Refuses, before any load, the mistakes that would otherwise fail trial after trial. */
  public void requireStartable() {
    Set<Contender> servers = new LinkedHashSet<>();
    Set<ServerLauncher> launchers = new HashSet<>();
    for (Trial trial : plan.firstRound()) {
      ServerLauncher own = launcherFor(trial.workload());
      if (launchers.add(own) && !own.jvmArgs().isEmpty()) {
        own.requireValidFlags(own.jvmArgs());
      }
      Contender server = plan.server(trial.server());
      if (own.obstacle(server.model()).isEmpty() && servers.add(server)) {
        own.requireStartable(server);
      }
    }
  }

  private ServerLauncher launcherFor(Workload workload) {
    Part part = plan.partOf(workload);
    return new ServerLauncher(
        launcher.home(),
        workload.jvm().flatMap(Jvm::jdk).map(jdks::get).orElse(launcher.jdk()),
        Stream.concat(
                part.jvmArgs().stream(),
                workload.jvm().stream().flatMap(jvm -> jvm.args().stream()))
            .toList(),
        launcher.pinning().filter(any -> part.manner().pinned()));
  }
}
