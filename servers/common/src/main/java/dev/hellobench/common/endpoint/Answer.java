package dev.hellobench.common.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;

/**
 * What an endpoint returns: the content of the response, and how long to wait before sending it.
 * Each server does the waiting itself, because that is where the concurrency models differ.
 */
@SuppressWarnings("ArrayRecordComponent") // A copy would add to the measured work.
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
