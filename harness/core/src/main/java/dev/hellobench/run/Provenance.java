package dev.hellobench.run;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Machines;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.Environment;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.run.store.Libraries;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;

/** Gathers what a reader needs in order to repeat a run, or to doubt it. */
public final class Provenance {
  private Provenance() {}

  public static RunRecord record(RunSetup runSetup, List<String> arguments) {
    ServerLauncher launcher = runSetup.launcher();
    Map<String, String> tools = new LinkedHashMap<>();
    runSetup
        .programs()
        .forEach(
            (name, program) ->
                tools.put(
                    name,
                    LoadTools.named(name)
                        .version(program, runSetup.loadHosts().get(0))
                        .orElse("unknown")));
    runSetup.plan().servers().stream()
        .map(ServerSpec::model)
        .distinct()
        .forEach(
            model ->
                launcher.version(model).ifPresent(version -> tools.put(model.name(), version)));
    Map<Integer, JavaVersion> jdks = new TreeMap<>();
    runSetup.jdks().forEach((feature, jdk) -> jdks.put(feature, jdk.version()));
    return new RunRecord(
        RunRecord.FORMAT,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        arguments,
        commit(launcher.home()),
        runSetup.plan(),
        Machines.describe(launcher.host()),
        launcher.jdk().version(),
        jdks,
        launcher.flags(launcher.jvmArgs()),
        launcher.pinning(),
        tools,
        Libraries.usedIn(runSetup.plan(), libraries()),
        Optional.of(Messages.language()),
        List.of(),
        loadMachines(runSetup),
        Optional.of(Checksums.of(runSetup)),
        Optional.of(Environment.inheritedJvmOptions()).filter(options -> !options.isEmpty()));
  }

  private static Optional<List<Machine>> loadMachines(RunSetup runSetup) {
    return Optional.of(runSetup.loadHosts())
        .filter(hosts -> !hosts.equals(List.of(runSetup.launcher().host())))
        .map(hosts -> hosts.stream().map(Machines::describe).toList());
  }

  /** The versions that the build wrote down, hellobench's own among them. */
  public static Map<String, String> libraries() {
    Properties properties = new Properties();
    try (InputStream in =
        requireNonNull(Provenance.class.getResourceAsStream("/versions.properties"))) {
      properties.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> versions = new TreeMap<>();
    properties
        .stringPropertyNames()
        .forEach(name -> versions.put(name, properties.getProperty(name)));
    return versions;
  }

  /** That of a checkout, marked if it has changes of its own. */
  public static Optional<String> commit(Path home) {
    if (!Files.exists(home.resolve(".git"))) {
      return Optional.empty();
    }
    boolean modified =
        CommandOutput.ofSuccess(
                "git",
                "-C",
                home.toString(),
                "--no-optional-locks",
                "status",
                "--porcelain",
                "--",
                ".",
                ":!results")
            .filter(changes -> !changes.isEmpty())
            .isPresent();
    return CommandOutput.ofSuccess("git", "-C", home.toString(), "rev-parse", "--short=12", "HEAD")
        .map(commit -> modified ? commit + "-modified" : commit);
  }
}
