package dev.hellobench.measure.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.text.Message;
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
  /**
   * The threads of a server on which a waiting request blocks.
   *
   * @param option the server's option that sets their number
   * @param byDefault their number without it; if empty, one for each core
   * @param onlyWith requests block only if the server is given this option
   */
  public record Blocking(
      Optional<String> option, Optional<Integer> byDefault, Optional<String> onlyWith) {}

  /** The kinds of reference server that our servers are compared with. */
  public enum Baseline {
    /** A C loop that only reads and writes. */
    FLOOR,
    NGINX,
    /** A Java program, built by the Maven profile {@code baselines}. */
    JAR;

    private static final String PATH = "/hello";

    /** Why it cannot be loaded in that way: a sentence that follows its name. */
    public Optional<Message> obstacle(Scenario scenario, boolean http10) {
      if (scenario.kinds().stream()
          .anyMatch(kind -> !kind.path().equals(PATH) || kind.request().isPresent())) {
        return Optional.of(Message.of("is a baseline, and answers only /hello."));
      }
      return this == FLOOR && (http10 || !scenario.keepAlive())
          ? Optional.of(Message.of("reads no headers, so it takes only HTTP/1.1 with keep-alive."))
          : Optional.empty();
    }
  }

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
