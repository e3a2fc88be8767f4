package dev.hellobench.spring;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import dev.hellobench.common.endpoint.Upstream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;

/** {@code /upstream} with Spring's reactive client, on Reactor Netty's pool. No thread waits. */
@RestController
public class WebClientUpstream {
  private static final int NO_LIMIT = -1;

  private final Endpoints endpoints;
  private final Upstream upstream;
  private final WebClient client;

  WebClientUpstream(Endpoints endpoints, Upstream upstream) {
    this.endpoints = endpoints;
    this.upstream = upstream;
    // By default, the pool refuses a call if twice as many wait as it has connections.
    ConnectionProvider pool =
        ConnectionProvider.builder("upstream")
            .maxConnections(upstream.connections())
            .pendingAcquireMaxCount(NO_LIMIT)
            .build();
    this.client =
        WebClient.builder()
            .clientConnector(new ReactorClientHttpConnector(HttpClient.create(pool)))
            .build();
  }

  @GetMapping("/upstream")
  Mono<ResponseEntity<byte[]>> upstream(
      @RequestParam(name = "ms", required = false) @Nullable String ms) {
    Answer answer = endpoints.upstream(ms);
    return answer.asksUpstream()
        ? call(answer.delay()).map(status -> Entities.of(answer.orError(status)))
        : Mono.just(Entities.of(answer));
  }

  private Mono<Status> call(Duration sleep) {
    return client
        .get()
        .uri(upstream.url(sleep))
        .retrieve()
        .toEntity(byte[].class)
        .map(
            response ->
                response.getStatusCode().value() == Status.OK.code()
                    ? Status.OK
                    : Status.BAD_GATEWAY)
        .onErrorReturn(Status.BAD_GATEWAY)
        .timeout(upstream.timeout(), Mono.just(Status.GATEWAY_TIMEOUT));
  }
}
