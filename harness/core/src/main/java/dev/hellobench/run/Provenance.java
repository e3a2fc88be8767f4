package dev.hellobench.run;

import dev.hellobench.host.Host;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.Versions;
import dev.hellobench.host.process.Environment;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.run.store.Libraries;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.run.store.SetupChoices;
import dev.hellobench.text.Messages;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Collects the conditions of a run, so that a reader can check or repeat it. */
final class Provenance {
  private Provenance() {}

  static RunRecord record(RunSetup runSetup, SetupChoices choices, List<String> arguments) {
    ServerLauncher launcher = runSetup.launcher();
    Map<String, String> tools = new LinkedHashMap<>();
    Host loadHost = runSetup.loadHosts().get(0);
    for (Map.Entry<String, Path> tool : runSetup.programs().entrySet()) {
      var installation = LoadTools.named(tool.getKey()).installation();
      tools.put(tool.getKey(), installation.version(tool.getValue(), loadHost).orElse("unknown"));
    }
    for (ServerModel model :
        runSetup.plan().servers().stream().map(ServerSpec::model).distinct().toList()) {
      launcher.version(model).ifPresent(version -> tools.put(model.name(), version));
    }
    Map<Integer, JavaVersion> jdks = new TreeMap<>();
    runSetup.jdks().forEach((feature, jdk) -> jdks.put(feature, jdk.version()));
    return new RunRecord(
        RunRecord.FORMAT,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        arguments,
        Versions.commit(launcher.home()),
        runSetup.plan(),
        launcher.host().describe(),
        launcher.jdk().version(),
        jdks,
        launcher.flags(launcher.jvmArgs()),
        launcher.pinning(),
        tools,
        Libraries.usedIn(runSetup.plan(), Versions.libraries()),
        Optional.of(Messages.language()),
        Optional.of(runSetup.loadHosts())
            .filter(hosts -> !hosts.equals(List.of(launcher.host())))
            .map(hosts -> hosts.stream().map(Host::describe).toList()),
        Optional.of(Checksums.of(runSetup)),
        Optional.of(Environment.inheritedJvmOptions()).filter(options -> !options.isEmpty()),
        Optional.of(choices));
  }
}
