package dev.hellobench.measure.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One of the built-in servers or baselines.
 *
 * @param closesByDefault it closes after each answer unless it is given {@code --keep-alive}
 * @param typicalWarmUp start and warm-up on a small machine; used only to estimate a run's length
 * @param blocking empty if any number of requests can wait at once
 * @param textbookClass the main class of a program in servers/textbook
 */
public record ServerModel(
    String name,
    String description,
    int minimumJava,
    boolean closesByDefault,
    Duration typicalWarmUp,
    Optional<Blocking> blocking,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Baseline> baseline,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> textbookClass) {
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

    /** Why it cannot be loaded in that way: a sentence that follows its name. */
    public Optional<Message> obstacle(Scenario scenario, boolean http10) {
      if (!isHello(scenario)) {
        return Optional.of(Message.of("is a baseline, and answers only /hello."));
      }
      return this == FLOOR && (http10 || !scenario.keepAlive())
          ? Optional.of(Message.of("reads no headers, so it takes only HTTP/1.1 with keep-alive."))
          : Optional.empty();
    }
  }

  private static boolean isHello(Scenario scenario) {
    return scenario.kinds().stream()
        .allMatch(kind -> kind.path().equals("/hello") && kind.request().isEmpty());
  }

  /**
   * Why it cannot be loaded in that way. A textbook server ignores the path, and would win by
   * leaving out the work.
   */
  Optional<Message> obstacle(Scenario scenario, boolean http10, List<String> args) {
    if (textbookClass.equals(Optional.of("Gateway"))) {
      // Its default backend is not a server that we started.
      return Optional.of(Message.of("needs a backend. Measure it with 'hellobench run gateway'."))
          .filter(any -> args.isEmpty());
    }
    if (textbookClass.isPresent() && !isHello(scenario)) {
      return Optional.of(Message.of("is a textbook server, and answers only /hello."));
    }
    return baseline.flatMap(kind -> kind.obstacle(scenario, http10));
  }

  public boolean runsInJvm() {
    return baseline.map(kind -> kind == Baseline.JAR).orElse(true);
  }

  public boolean runsOn(JavaVersion java) {
    return java.feature() >= minimumJava;
  }

  /** The server's jar, relative to the hellobench folder. */
  public Path jar() {
    return baseline.isPresent()
        ? Path.of("baselines", name, "target", name + ".jar")
        : jarOf(textbookClass.isPresent() ? "textbook" : name);
  }

  /** The same for a server of any checkout, which this one may not know. */
  public static Path jarOf(String name) {
    return Path.of("servers", name, "target", name + ".jar");
  }
}
