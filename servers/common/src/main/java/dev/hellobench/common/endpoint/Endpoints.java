package dev.hellobench.common.endpoint;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The work behind each endpoint. All servers share it, so they differ only in their model. */
public final class Endpoints {
  public static final String ALLOWED_METHODS = "GET, HEAD";

  private static final String GREETING = "Hello, World!";
  private static final Answer HELLO = Answer.text(Status.OK, GREETING);
  private static final Parameter SLEEP_MILLIS = new Parameter("ms", 20, 60_000);
  private static final Parameter ROUNDS = new Parameter("rounds", 1000, 1_000_000);

  private final long spinNanos;

  /** Each request uses {@code spinNanos} of extra CPU time. */
  public Endpoints(long spinNanos) {
    this.spinNanos = spinNanos;
  }

  public static boolean allows(String method) {
    return method.equals("GET") || method.equals("HEAD");
  }

  public Answer hello() {
    Spin.burn(spinNanos);
    return HELLO;
  }

  public Answer json(Function<Greeting, byte[]> serialiser) {
    Spin.burn(spinNanos);
    byte[] body = serialiser.apply(new Greeting(GREETING));
    return new Answer(Status.OK, "application/json", body, Duration.ZERO, false);
  }

  public Answer sleep(@Nullable String ms) {
    return SLEEP_MILLIS.answer(ms, millis -> hello().after(Duration.ofMillis(millis)));
  }

  public Answer upstream(@Nullable String ms) {
    return SLEEP_MILLIS.answer(
        ms, millis -> hello().afterUpstreamSleeps(Duration.ofMillis(millis)));
  }

  public Answer cpu(@Nullable String rounds) {
    Spin.burn(spinNanos);
    return ROUNDS.answer(rounds, count -> Answer.text(Status.OK, digest(count)));
  }

  /** The greeting's SHA-256, hashed again {@code rounds} times. */
  private static String digest(int rounds) {
    try {
      MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
      byte[] digest = sha256.digest(HELLO.body());
      for (int round = 0; round < rounds; round++) {
        digest = sha256.digest(digest);
      }
      return HexFormat.of().formatHex(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-256", e);
    }
  }
}
