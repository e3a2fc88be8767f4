package dev.hellobench.process;

import dev.hellobench.model.JavaVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An installed Java, whose programs we start. */
public record Jdk(Path home, JavaVersion version) {
  private static final Pattern FEATURE = Pattern.compile("(?:1\\.)?([0-9]{1,4}).*");

  /** The Java that runs the harness. */
  public static Jdk current() {
    return new Jdk(
        Path.of(System.getProperty("java.home")),
        new JavaVersion(
            Runtime.version().feature(),
            System.getProperty("java.version"),
            System.getProperty("java.vendor", "")));
  }

  /** The Java in that folder, known by its {@code release} file. */
  public static Optional<Jdk> in(Path folder) {
    Path macHome = folder.resolve("Contents").resolve("Home");
    Path home = (Files.isDirectory(macHome) ? macHome : folder).toAbsolutePath();
    Properties release = new Properties();
    try (InputStream in = Files.newInputStream(home.resolve("release"))) {
      release.load(in);
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
    String version = release.getProperty("JAVA_VERSION", "").replace("\"", "");
    String vendor = release.getProperty("IMPLEMENTOR", "").replace("\"", "");
    Matcher feature = FEATURE.matcher(version);
    if (!feature.matches() || Programs.in(home.resolve("bin"), "java").isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Jdk(home, new JavaVersion(Integer.parseInt(feature.group(1)), version, vendor)));
  }

  public String java() {
    return tool("java").orElseThrow().toString();
  }

  /** Empty for a runtime that comes without the JDK's tools. */
  public Optional<Path> tool(String name) {
    return Programs.in(home.resolve("bin"), name);
  }
}
