package dev.hellobench.webflux;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import dev.hellobench.spring.Entities;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import reactor.core.publisher.Mono;

/**
 * Reactor Netty runs each request on the event loop of its connection, as the netty server does.
 *
 * <p>A controller returns a {@link Mono}, which stands for an answer that comes later. No thread
 * waits for it. But a controller that computes for a long time holds up every client of its loop.
 */
@Command(name = "webflux", description = "Spring WebFlux on Reactor Netty's event loops.")
public final class WebFluxServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8084);
  @Mixin private final ReactorNettyOptions reactorNetty = new ReactorNettyOptions();

  public static void main(String[] args) throws Exception {
    Launcher.run(new WebFluxServer(), args);
  }

  @Override
  public void serve() {
    reactorNetty.start(options, SleepController.class);
  }

  @RestController
  static class SleepController {
    private final Endpoints endpoints;

    SleepController(Endpoints endpoints) {
      this.endpoints = endpoints;
    }

    @GetMapping("/sleep")
    Mono<ResponseEntity<byte[]>> sleep(
        @RequestParam(name = "ms", required = false) @Nullable String ms) {
      Answer answer = endpoints.sleep(ms);
      return Mono.delay(answer.delay()).thenReturn(Entities.of(answer));
    }
  }
}
