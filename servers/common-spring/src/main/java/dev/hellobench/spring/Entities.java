package dev.hellobench.spring;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Converts an {@link Answer} to Spring's {@link ResponseEntity}. */
public final class Entities {
  private Entities() {}

  /** The body is bytes, because Spring would send an object in chunks, with no Content-Length. */
  public static ResponseEntity<byte[]> of(Answer answer) {
    ResponseEntity.BodyBuilder entity =
        ResponseEntity.status(answer.status().code())
            .contentType(MediaType.valueOf(answer.contentType()));
    if (answer.status() == Status.METHOD_NOT_ALLOWED) {
      entity.header(HttpHeaders.ALLOW, Endpoints.ALLOWED_METHODS);
    }
    return entity.body(answer.body());
  }
}
