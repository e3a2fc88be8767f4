package dev.hellobench.measure.load.jmeter;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.measure.load.Installation;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Our own JMeter, or the one that JMETER_HOME names. It always starts on this machine. */
record JMeterInstallation(Optional<String> jmeterHome) implements Installation {
  private static final Path OUR_JAR = Path.of("harness", "jmeter", "target", "jmeter.jar");
  private static final String INSTALLED_JAR = "bin/ApacheJMeter.jar";

  /** A wrong JMETER_HOME finds nothing, or the user would take our JMeter for their own. */
  @Override
  public Optional<Path> find(Path home, Host host) {
    if (JMeterEngines.areNeededOn(host) && jmeterHome.isPresent()) {
      throw new UsageException(
          "load hosts get the JMeter that comes with hellobench, and all must have the same one."
              + " Unset JMETER_HOME.");
    }
    File jar =
        jmeterHome
            .map(folder -> new File(folder, INSTALLED_JAR))
            .orElse(home.resolve(OUR_JAR).toFile());
    return jar.isFile() ? Optional.of(jar.toPath().toAbsolutePath()) : Optional.empty();
  }

  @Override
  public Message howToInstall(Platform platform) {
    if (jmeterHome.isEmpty()) {
      return Message.of("Build it with: mvn verify");
    }
    return Message.of(
        "JMETER_HOME is '{0}', which has no {1}. Set it to JMeter's folder, or unset it to use the"
            + " JMeter that comes with hellobench.",
        jmeterHome.get(), INSTALLED_JAR);
  }

  /** From the jar's manifest, since JMeter takes a second or more to say it. */
  @Override
  public Optional<Message> version(Path program, Host host) {
    try (JarFile jar = new JarFile(program.toFile())) {
      return Optional.ofNullable(jar.getManifest())
          .map(manifest -> manifest.getMainAttributes().getValue("Implementation-Version"))
          .map(
              version ->
                  jmeterHome.isPresent()
                      ? Message.of("{0} from JMETER_HOME", version)
                      : Message.verbatim(version));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public void upload(Path program, Host host) throws IOException {
    host.files().upload(program);
    host.files().upload(JMeterEngines.installationBeside(program));
  }

  /** Not through JMeter's script, whose CPU time would be read in place of the JVM's. */
  @Override
  public List<String> launch(Path program, Host host) {
    return Stream.concat(jvm(Jdk.current()).stream(), Stream.of("-jar", program.toString()))
        .toList();
  }

  static List<String> jvm(Jdk jdk) {
    // The heap is the one that the script would give it. Newer JDKs warn of its use of Unsafe.
    return List.of(
        jdk.java(),
        "-Xmx1g",
        "-XX:+ExitOnOutOfMemoryError",
        "-Dsun.misc.unsafe.memory.access=allow");
  }
}
