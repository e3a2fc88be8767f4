package dev.hellobench.model;

import java.nio.file.Path;
import java.time.Duration;

/**
 * One of the built-in servers.
 *
 * @param typicalWarmUp start and warm-up on a small machine; used only to estimate a run's length
 */
public record ServerModel(
    String name, String description, int minimumJava, Duration typicalWarmUp) {

  /** The server's jar, relative to the hellobench folder. */
  public Path jar() {
    return Path.of("servers", name, "target", name + ".jar");
  }
}
