package dev.hellobench.host;

import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An installed Java, whose programs we start. */
public record Jdk(Path home, JavaVersion version, Host host) {

  private static final Pattern FEATURE = Pattern.compile("(?:1\\.)?([0-9]{1,4}).*");

  /** The Java that runs the harness. */
  public static Jdk current() {
    return new Jdk(
        Path.of(System.getProperty("java.home")),
        new JavaVersion(
            Runtime.version().feature(),
            System.getProperty("java.version"),
            System.getProperty("java.vendor", "")),
        Host.local());
  }

  /** The Java that this program belongs to. */
  public static Optional<Jdk> of(String java, Host host) {
    String settings =
        host.outputOf(List.of(java, "-XshowSettings:properties", "-version")).orElse("");
    String version = property(settings, "java.version");
    Matcher feature = FEATURE.matcher(version);
    if (!feature.matches()) {
      return Optional.empty();
    }
    Path home = host.jdks().homeOf(java, property(settings, "java.home"));
    String vendor = property(settings, "java.vendor");
    int number = Integer.parseInt(feature.group(1));
    return Optional.of(new Jdk(home, new JavaVersion(number, version, vendor), host));
  }

  private static String property(String settings, String name) {
    Matcher line = Pattern.compile("(?m)^\\h*" + Pattern.quote(name) + " = (.*)").matcher(settings);
    return line.find() ? line.group(1).strip() : "";
  }

  public String java() {
    return program("java").orElseThrow();
  }

  /** CMS ended with JDK 13, ZGC came with JDK 15, and some vendors leave Shenandoah out. */
  public boolean has(Collector collector) {
    return (collector != Collector.CMS
            && collector != Collector.SHENANDOAH
            && collector != Collector.ZGC)
        || host.outputOf(List.of(java(), collector.flag(), "-version"))
            // JDK 14 only warns of the flag.
            .filter(output -> !output.contains("Ignoring option"))
            .isPresent();
  }

  /** Before JDK 9, the GC log has other flags and another format, and jcmd cannot turn it on. */
  public boolean hasUnifiedLogging() {
    return version.feature() > JavaVersion.OLDEST;
  }

  /** The path of a program on its host. Empty if this Java comes without the JDK's tools. */
  public Optional<String> program(String name) {
    return host.jdks().program(home, name);
  }

  /** The JDK that a user named with {@code --jdk}. */
  public static Jdk require(Path folder, Host host) {
    Optional<Jdk> jdk = host.jdks().in(folder);
    if (jdk.isEmpty()) {
      throw new UsageException(
          "there is no JDK in {0}. Give --jdk the folder that holds bin/java; 'hellobench doctor'"
              + " lists those installed.",
          host.givenName()
              .map(name -> Message.of("{0} on {1}", folder, name))
              .orElse(Message.verbatim(folder.toString())));
    }
    if (jdk.get().version().feature() < JavaVersion.OLDEST) {
      throw new UsageException(
          "{0} holds Java {1}, and the oldest that can be measured is 8. Give --jdk a newer one.",
          folder, jdk.get().version().version());
    }
    return jdk.get();
  }
}
