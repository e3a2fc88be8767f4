package dev.hellobench.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Host;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.Versions;
import dev.hellobench.host.process.Environment;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.measure.source.SourceTree;
import dev.hellobench.run.store.Libraries;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.run.store.SetupChoices;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Collects the conditions of a run, so that a reader can check or repeat it. */
final class Provenance {
  private static final Path HARNESS = Path.of("harness", "core", "target", "hellobench.jar");

  private Provenance() {}

  static RunRecord record(RunSetup runSetup, SetupChoices choices, List<String> arguments) {
    ServerLauncher launcher = runSetup.launcher();
    Map<String, Message> tools = new LinkedHashMap<>();
    Host loadHost = runSetup.loadHosts().get(0);
    for (Map.Entry<String, Path> tool : runSetup.programs().entrySet()) {
      var installation = LoadTools.named(tool.getKey()).installation();
      tools.put(
          tool.getKey(),
          installation.version(tool.getValue(), loadHost).orElse(Message.of("unknown")));
    }
    for (ServerModel model :
        runSetup.plan().servers().stream().map(ServerSpec::model).distinct().toList()) {
      launcher
          .version(model)
          .ifPresent(version -> tools.put(model.name(), Message.verbatim(version)));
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
        Optional.of(checksums(runSetup)),
        Environment.inheritedJvmOptions(),
        Optional.of(choices));
  }

  /** Of each program that the plan starts from a file that we know, by its name. */
  private static Map<String, String> checksums(RunSetup runSetup) {
    Path home = runSetup.launcher().home();
    Map<String, Path> files = new TreeMap<>(Map.of("hellobench", home.resolve(HARNESS)));
    files.putAll(runSetup.programs());
    files.values().removeIf(program -> !program.toString().endsWith(".jar"));
    for (Scenario scenario : runSetup.plan().scenarios()) {
      scenario.kinds().stream()
          .flatMap(kind -> kind.sends().bodyFile().stream())
          .map(Path::of)
          .forEach(file -> files.put(file.getFileName().toString(), file));
    }
    Map<String, String> checksums = new TreeMap<>();
    for (ServerSpec server : runSetup.plan().serversAndServices()) {
      if (server.own().filter(own -> own.kind() == OwnServer.Kind.SOURCE).isPresent()) {
        checksumOfSources(Path.of(server.own().get().target().get(0)))
            .ifPresent(sum -> checksums.put(server.name(), sum));
      } else if (server.runsOnOurJvm() && server.own().isPresent()) {
        files.put(server.name(), Path.of(server.own().get().target().get(0)));
      } else if (server.runsOnOurJvm()) {
        files.put(server.model().name(), home.resolve(server.model().jar()));
      }
    }

    files.forEach(
        (name, file) -> checksum(file).ifPresent(checksum -> checksums.put(name, checksum)));
    return checksums;
  }

  private static Optional<String> checksumOfSources(Path mainFile) {
    try {
      CRC32 checksum = new CRC32();
      SourceTree.around(mainFile)
          .files()
          .forEach(file -> checksum.update(file.text().getBytes(UTF_8)));
      return Optional.of(HexFormat.of().toHexDigits((int) checksum.getValue()));
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** Identifies a build by its content, so the same sources built again give the same checksum. */
  static Optional<String> checksum(Path file) {
    try {
      CRC32 checksum = new CRC32();
      checksum.update(contentOf(file));
      return Optional.of(HexFormat.of().toHexDigits((int) checksum.getValue()));
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** A jar lists a checksum for each entry. Its times and their order are left out. */
  private static byte[] contentOf(Path file) throws IOException {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      return jar.stream()
          .filter(entry -> !entry.getName().startsWith("META-INF/maven/"))
          .map(entry -> entry.getName() + " " + entry.getCrc())
          .sorted()
          .collect(joining("\n"))
          .getBytes(UTF_8);
    } catch (ZipException noJar) {
      return Files.readAllBytes(file);
    }
  }
}
