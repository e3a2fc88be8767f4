package dev.hellobench.run;

import static java.util.Objects.requireNonNull;

import dev.hellobench.language.Words;
import dev.hellobench.load.LoadTools;
import dev.hellobench.machine.Machines;
import dev.hellobench.model.Contender;
import dev.hellobench.model.JavaVersion;
import dev.hellobench.model.Libraries;
import dev.hellobench.model.Machine;
import dev.hellobench.model.RunRecord;
import dev.hellobench.process.Environment;
import dev.hellobench.process.Output;
import dev.hellobench.server.ServerLauncher;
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

  public static RunRecord record(Rig rig, List<String> arguments) {
    ServerLauncher launcher = rig.launcher();
    Map<String, String> tools = new LinkedHashMap<>();
    rig.programs()
        .forEach(
            (name, program) ->
                tools.put(
                    name,
                    LoadTools.named(name)
                        .version(program, rig.loadHosts().get(0))
                        .orElse("unknown")));
    rig.plan().servers().stream()
        .map(Contender::model)
        .distinct()
        .forEach(
            model ->
                launcher.version(model).ifPresent(version -> tools.put(model.name(), version)));
    Map<Integer, JavaVersion> jdks = new TreeMap<>();
    rig.jdks().forEach((feature, jdk) -> jdks.put(feature, jdk.version()));
    return new RunRecord(
        RunRecord.FORMAT,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        arguments,
        commit(launcher.home()),
        rig.plan(),
        Machines.describe(launcher.host()),
        launcher.jdk().version(),
        jdks,
        launcher.flags(launcher.jvmArgs()),
        launcher.pinning(),
        tools,
        Libraries.usedIn(rig.plan(), libraries()),
        Optional.of(Words.language()),
        List.of(),
        loadMachines(rig),
        Optional.of(Checksums.of(rig)),
        Optional.of(Environment.inheritedJvmOptions()).filter(options -> !options.isEmpty()));
  }

  private static Optional<List<Machine>> loadMachines(Rig rig) {
    return Optional.of(rig.loadHosts())
        .filter(hosts -> !hosts.equals(List.of(rig.launcher().host())))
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
        Output.ofSuccess(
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
    return Output.ofSuccess("git", "-C", home.toString(), "rev-parse", "--short=12", "HEAD")
        .map(commit -> modified ? commit + "-modified" : commit);
  }
}
