package dev.hellobench.process;

import dev.hellobench.model.Collector;
import dev.hellobench.model.JavaVersion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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

  /** The Java in that folder. It is asked for its version, as not every JDK has a release file. */
  public static Optional<Jdk> in(Path folder) {
    Path macHome = folder.resolve("Contents").resolve("Home");
    Path home = (Files.isDirectory(macHome) ? macHome : folder).toAbsolutePath();
    String settings =
        Programs.in(home.resolve("bin"), "java")
            .flatMap(
                java -> Output.ofSuccess(java.toString(), "-XshowSettings:properties", "-version"))
            .orElse("");
    String version = property(settings, "java.version");
    Matcher feature = FEATURE.matcher(version);
    if (!feature.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new Jdk(
            home,
            new JavaVersion(
                Integer.parseInt(feature.group(1)), version, property(settings, "java.vendor"))));
  }

  private static String property(String settings, String name) {
    String start = name + " = ";
    return settings
        .lines()
        .map(String::strip)
        .filter(line -> line.startsWith(start))
        .findFirst()
        .map(line -> line.substring(start.length()))
        .orElse("");
  }

  public String java() {
    return tool("java").orElseThrow().toString();
  }

  /** Some vendors leave Shenandoah out. */
  public boolean has(Collector collector) {
    return collector != Collector.SHENANDOAH
        || Output.ofSuccess(java(), collector.flag(), "-version").isPresent();
  }

  /** Empty for a runtime that comes without the JDK's tools. */
  public Optional<Path> tool(String name) {
    return Programs.in(home.resolve("bin"), name);
  }
}
