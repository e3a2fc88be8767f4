package dev.hellobench.spring;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import dev.hellobench.common.endpoint.Upstream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.ChainElement;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.HttpComponentsClientHttpRequestFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/**
 * {@code /upstream} with Spring's blocking client, on Apache's connection pool. The thread waits.
 */
@RestController
public class RestClientUpstream {
  private static final String DEADLINE = "deadline";

  private final Endpoints endpoints;
  private final Upstream upstream;
  private final RestClient client;

  RestClientUpstream(Endpoints endpoints, Upstream upstream) {
    this.endpoints = endpoints;
    this.upstream = upstream;
    this.client = RestClient.builder().requestFactory(pool(upstream)).build();
  }

  @GetMapping("/upstream")
  ResponseEntity<byte[]> upstream(
      @RequestParam(name = "ms", required = false) @Nullable String ms) {
    Answer answer = endpoints.upstream(ms);
    return Entities.of(answer.asksUpstream() ? answer.orError(call(answer.delay())) : answer);
  }

  private Status call(Duration sleep) {
    try {
      ResponseEntity<byte[]> response =
          client.get().uri(upstream.url(sleep)).retrieve().toEntity(byte[].class);
      return response.getStatusCode().value() == Status.OK.code() ? Status.OK : Status.BAD_GATEWAY;
    } catch (RestClientException e) {
      return e.contains(InterruptedIOException.class) ? Status.GATEWAY_TIMEOUT : Status.BAD_GATEWAY;
    }
  }

  private static HttpComponentsClientHttpRequestFactory pool(Upstream upstream) {
    Timeout timeout = Timeout.of(upstream.timeout());
    var factory =
        new HttpComponentsClientHttpRequestFactory(
            HttpClients.custom()
                .setConnectionManager(
                    PoolingHttpClientConnectionManagerBuilder.create()
                        .setMaxConnTotal(upstream.connections())
                        .setMaxConnPerRoute(upstream.connections())
                        .setDefaultConnectionConfig(
                            ConnectionConfig.custom().setConnectTimeout(timeout).build())
                        .build())
                .setDefaultRequestConfig(
                    RequestConfig.custom().setConnectionRequestTimeout(timeout).build())
                .addExecInterceptorAfter(
                    ChainElement.CONNECT.name(), DEADLINE, RestClientUpstream::withinTheTimeLeft)
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .build());
    factory.setHttpContextFactory(
        (method, url) -> {
          HttpClientContext context = HttpClientContext.create();
          context.setAttribute(DEADLINE, System.nanoTime() + upstream.timeout().toNanos());
          return context;
        });
    return factory;
  }

  /**
   * Apache's client has a timeout for each step. The answer gets what the wait for a connection
   * left.
   */
  private static ClassicHttpResponse withinTheTimeLeft(
      ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain)
      throws IOException, HttpException {
    long leftNanos = (Long) scope.clientContext.getAttribute(DEADLINE) - System.nanoTime();
    // A timeout of 0 would mean no limit.
    Timeout left = Timeout.ofMilliseconds(Math.max(1, TimeUnit.NANOSECONDS.toMillis(leftNanos)));
    scope.clientContext.setRequestConfig(RequestConfig.custom().setResponseTimeout(left).build());
    return chain.proceed(request, scope);
  }
}
