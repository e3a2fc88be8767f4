package dev.hellobench.measure.server;

import dev.hellobench.measure.http.Scenario;
import dev.hellobench.text.Message;
import java.util.Optional;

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
    if (!scenario.path().equals(PATH) || scenario.request().isPresent()) {
      return Optional.of(Message.of("is a baseline, and answers only /hello."));
    }
    return this == FLOOR && (http10 || !scenario.keepAlive())
        ? Optional.of(Message.of("reads no headers, so it takes only HTTP/1.1 with keep-alive."))
        : Optional.empty();
  }
}
