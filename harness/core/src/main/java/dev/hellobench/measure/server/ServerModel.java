package dev.hellobench.measure.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * One of the built-in servers or baselines.
 *
 * @param closesByDefault it closes after each answer unless it is given {@code --keep-alive}
 * @param typicalWarmUp start and warm-up on a small machine; used only to estimate a run's length
 * @param blocking empty if any number of requests can wait at once
 */
public record ServerModel(
    String name,
    String description,
    int minimumJava,
    boolean closesByDefault,
    Duration typicalWarmUp,
    Optional<Blocking> blocking,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Baseline> baseline) {
  public boolean runsInJvm() {
    return baseline.map(kind -> kind == Baseline.JAR).orElse(true);
  }

  public boolean runsOn(JavaVersion java) {
    return java.feature() >= minimumJava;
  }

  /** The server's jar, relative to the hellobench folder. */
  public Path jar() {
    return baseline.isPresent() ? Path.of("baselines", name, "target", name + ".jar") : jarOf(name);
  }

  /** The same for a server of any checkout, which this one may not know. */
  public static Path jarOf(String name) {
    return Path.of("servers", name, "target", name + ".jar");
  }
}
