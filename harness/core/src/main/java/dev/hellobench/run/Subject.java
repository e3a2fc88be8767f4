package dev.hellobench.run;

import dev.hellobench.model.Contender;
import dev.hellobench.probe.EdenGauge;
import dev.hellobench.probe.GcLog;
import dev.hellobench.probe.GcProbe;
import dev.hellobench.probe.Jstat;
import dev.hellobench.probe.Processes;
import dev.hellobench.process.Host;
import dev.hellobench.process.Jdk;
import dev.hellobench.process.Workbench;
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
record Subject(Optional<Processes> processes, Optional<JavaProcess> jvm, List<String> prefix) {
  private static final Pattern JAVA = Pattern.compile("(?i).*[/\\\\]javaw?(\\.exe)?");

  /** A JVM, and the JDK whose tools understand it. */
  record JavaProcess(long pid, Jdk jdk) {}

  static Subject of(TrialSetup setup, Optional<Long> pid) {
    Jdk ours = setup.launcher().jdk();
    Contender server = setup.server();
    Optional<Processes> processes =
        pid.map(id -> new Processes(ours.host(), id, server.own().isPresent()));
    Optional<JavaProcess> jvm =
        server.runsOnOurJvm()
            ? pid.map(id -> new JavaProcess(id, ours))
            : processes
                .filter(any -> server.own().isPresent())
                .flatMap(family -> jvmAmong(family.pids(), ours));
    return new Subject(processes, jvm, setup.offServerCores());
  }

  /** Of several, the last in the line: a build tool is a JVM too, and starts the server. */
  private static Optional<JavaProcess> jvmAmong(List<Long> pids, Jdk ours) {
    Host host = ours.host();
    for (int index = pids.size() - 1; index >= 0; index--) {
      Optional<String> java = host.executable(pids.get(index)).filter(JAVA.asMatchPredicate());
      if (java.isPresent()) {
        return Optional.of(
            new JavaProcess(
                pids.get(index),
                Jdk.of(java.get(), host)
                    .filter(own -> own.program("jstat").isPresent())
                    .orElse(ours)));
      }
    }
    return Optional.empty();
  }

  Jstat jstat(Workbench bench) {
    return jvm.map(java -> new Jstat(java.jdk(), prefix, java.pid(), bench))
        .orElse(Jstat.none(bench));
  }

  /** Without {@code sampledFor}, it takes only the two ends. */
  GcProbe collector(Workbench bench, Optional<Duration> sampledFor) {
    EdenGauge eden =
        jvm.map(java -> new EdenGauge(java.jdk(), java.pid(), bench)).orElse(EdenGauge.none(bench));
    return new GcProbe(jstat(bench), eden, sampledFor);
  }

  Optional<GcLog> gcLog(Workbench bench) {
    return jvm.map(java -> new GcLog(java.jdk(), java.pid(), bench));
  }

  Duration cpu() {
    return processes.map(Processes::cpu).orElse(Duration.ZERO);
  }
}
