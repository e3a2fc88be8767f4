package dev.hellobench.common.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;

/**
 * What to answer, and how long to wait first. The waiting is left to the server, because how it
 * waits is its concurrency model.
 */
@SuppressWarnings("ArrayRecordComponent") // Copying the body would be work that we then measure.
public record Answer(Status status, String contentType, byte[] body, Duration delay) {

  public static Answer text(Status status, String text) {
    return new Answer(status, "text/plain", text.getBytes(UTF_8), Duration.ZERO);
  }

  public static Answer error(Status status) {
    return text(status, status.reason());
  }

  public Answer after(Duration delay) {
    return new Answer(status, contentType, body, delay);
  }

  public boolean isDelayed() {
    return !delay.isZero();
  }
}
