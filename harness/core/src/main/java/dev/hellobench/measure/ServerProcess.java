package dev.hellobench.measure;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.probe.CpuAccount;
import dev.hellobench.measure.probe.Processes;
import dev.hellobench.measure.probe.gc.Jstat;
import dev.hellobench.measure.server.ServerSpec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The process behind a trial's server, as far as it can be seen.
 *
 * @param processes empty for a running server whose process nobody named
 * @param jvm empty if it has none
 * @param prefix the words that keep a probe off the server's cores
 */
record ServerProcess(
    Optional<Processes> processes, Optional<JavaProcess> jvm, List<String> prefix) {
  private static final Pattern JAVA = Pattern.compile("(?i).*[/\\\\]javaw?(\\.exe)?");

  /** A JVM, and the JDK whose tools understand it. */
  record JavaProcess(long pid, Jdk jdk) {}

  static ServerProcess of(TrialSetup setup, Optional<Long> pid) {
    Jdk ours = setup.launcher().jdk();
    ServerSpec server = setup.server();
    Optional<Processes> processes =
        pid.map(id -> new Processes(ours.host(), id, server.own().isPresent()));
    Optional<JavaProcess> jvm =
        server.runsOnOurJvm()
            ? pid.map(id -> new JavaProcess(id, ours))
            : processes
                .filter(any -> server.own().isPresent())
                .flatMap(family -> jvmAmong(family.pids(), ours));
    return new ServerProcess(processes, jvm, setup.loadSetup().offServerCores());
  }

  /** Takes the last JVM, because a build tool that starts the server is a JVM too. */
  private static Optional<JavaProcess> jvmAmong(List<Long> pids, Jdk ours) {
    Host host = ours.host();
    for (int index = pids.size() - 1; index >= 0; index--) {
      Optional<String> java =
          host.processes().executable(pids.get(index)).filter(JAVA.asMatchPredicate());
      if (java.isPresent()) {
        Optional<Jdk> own =
            Jdk.of(java.get(), host).filter(jdk -> jdk.program("jstat").isPresent());
        return Optional.of(new JavaProcess(pids.get(index), own.orElse(ours)));
      }
    }
    return Optional.empty();
  }

  Optional<Jstat> jstat(TrialFolder trialFolder) {
    return jvm.map(java -> new Jstat(java.jdk(), prefix, java.pid(), trialFolder));
  }

  Duration clockStep() {
    return processes.map(Processes::clockStep).orElse(Duration.ZERO);
  }

  /** It has no CPU time if the process is unknown. */
  CpuAccount.Reading reading() {
    return processes
        .map(Processes::reading)
        .orElseGet(() -> new CpuAccount.Reading(System.nanoTime(), Duration.ZERO));
  }
}
