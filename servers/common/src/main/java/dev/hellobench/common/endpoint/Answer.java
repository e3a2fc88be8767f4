package dev.hellobench.common.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;

/**
 * What an endpoint returns: the content of the response, and how long to wait before sending it.
 * Each server does the waiting itself, because that is where the concurrency models differ.
 *
 * @param asksUpstream the server does not sleep, but asks the {@link Upstream} server to do so
 */
@SuppressWarnings("ArrayRecordComponent") // A copy would add to the measured work.
public record Answer(
    Status status, String contentType, byte[] body, Duration delay, boolean asksUpstream) {

  public static Answer text(Status status, String text) {
    return new Answer(status, "text/plain", text.getBytes(UTF_8), Duration.ZERO, false);
  }

  public static Answer error(Status status) {
    return text(status, status.reason());
  }

  public Answer after(Duration delay) {
    return new Answer(status, contentType, body, delay, false);
  }

  Answer afterUpstreamSleeps(Duration delay) {
    return new Answer(status, contentType, body, delay, true);
  }

  /** This answer if the call to the upstream server ended with OK, and otherwise that error. */
  public Answer orError(Status ofTheCall) {
    return ofTheCall == Status.OK ? this : error(ofTheCall);
  }

  public boolean isDelayed() {
    return asksUpstream || !delay.isZero();
  }
}
