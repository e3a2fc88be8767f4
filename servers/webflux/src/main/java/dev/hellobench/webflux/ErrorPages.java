package dev.hellobench.webflux;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Plain error pages, as the other servers have. They replace Spring Boot's pages. */
@Order(-1)
class ErrorPages implements ErrorWebExceptionHandler {
  @Override
  public Mono<Void> handle(ServerWebExchange exchange, Throwable cause) {
    if (!(cause instanceof ErrorResponse error)) {
      return Mono.error(cause);
    }
    HttpStatus status = HttpStatus.valueOf(error.getStatusCode().value());
    byte[] body = status.getReasonPhrase().getBytes(UTF_8);
    ServerHttpResponse response = exchange.getResponse();
    response.setStatusCode(status);
    response.getHeaders().putAll(error.getHeaders());
    response.getHeaders().setContentType(MediaType.TEXT_PLAIN);
    response.getHeaders().setContentLength(body.length);
    return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
  }
}
