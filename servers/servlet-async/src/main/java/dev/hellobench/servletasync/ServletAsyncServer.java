package dev.hellobench.servletasync;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import dev.hellobench.servlet.PoolOptions;
import dev.hellobench.servlet.TomcatOptions;
import dev.hellobench.spring.Entities;
import dev.hellobench.spring.WebClientUpstream;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.async.DeferredResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * Tomcat watches its connections with a selector, and runs each request on a thread from a pool.
 *
 * <p>Here a request releases its thread while it waits, and takes one again to respond. So a few
 * threads can serve many waiting requests. The cost is that each request passes through Spring
 * twice.
 */
@Command(
    name = "servlet-async",
    description = "Spring Boot; DeferredResult frees the Tomcat thread.")
public final class ServletAsyncServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8082);
  @Mixin private final TomcatOptions tomcat = new TomcatOptions();
  @Mixin private final PoolOptions pool = new PoolOptions();

  public static void main(String[] args) throws Exception {
    Launcher.run(new ServletAsyncServer(), args);
  }

  @Override
  public void serve() throws IOException {
    tomcat.start(options, pool.properties(), SleepController.class, WebClientUpstream.class);
  }

  @RestController
  static class SleepController {
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Endpoints endpoints;

    SleepController(Endpoints endpoints) {
      this.endpoints = endpoints;
    }

    @GetMapping("/sleep")
    @SuppressWarnings("FutureReturnValueIgnored") // The DeferredResult carries the result.
    DeferredResult<ResponseEntity<byte[]>> sleep(
        @RequestParam(name = "ms", required = false) @Nullable String ms) {
      Answer answer = endpoints.sleep(ms);
      DeferredResult<ResponseEntity<byte[]>> result = new DeferredResult<>();
      timer.schedule(
          () -> result.setResult(Entities.of(answer)),
          answer.delay().toMillis(),
          TimeUnit.MILLISECONDS);
      return result;
    }
  }
}
