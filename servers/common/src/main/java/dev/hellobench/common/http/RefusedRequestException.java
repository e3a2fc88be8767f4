package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Status;

/** The bytes are not a valid request, so we cannot know where the next request starts. */
public final class RefusedRequestException extends Exception {
  private static final long serialVersionUID = 1L;

  private final Status status;

  RefusedRequestException(Status status, String reason) {
    super(reason, null, false, false);
    this.status = status;
  }

  static RefusedRequestException malformed(String reason) {
    return new RefusedRequestException(Status.BAD_REQUEST, reason);
  }

  public Status status() {
    return status;
  }
}
