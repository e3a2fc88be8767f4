package dev.hellobench.servlet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Status;
import dev.hellobench.spring.Entities;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Plain error pages. They replace Spring Boot's pages, which have no Content-Length. */
@RestController
@RestControllerAdvice
class ErrorPages implements ErrorController {

  /** Tomcat forwards every error here. A client that requests this path itself gets 404. */
  @RequestMapping("/error")
  ResponseEntity<byte[]> error(HttpServletRequest request) {
    HttpStatus status =
        request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
            ? HttpStatus.valueOf(code)
            : HttpStatus.NOT_FOUND;
    return ResponseEntity.status(status)
        .contentType(MediaType.TEXT_PLAIN)
        .body(status.getReasonPhrase().getBytes(UTF_8));
  }

  /** Without this handler, Tomcat would log a stack trace for each badly encoded parameter. */
  @ExceptionHandler(InvalidParameterException.class)
  ResponseEntity<byte[]> brokenEscape() {
    return Entities.of(Answer.error(Status.BAD_REQUEST));
  }
}
