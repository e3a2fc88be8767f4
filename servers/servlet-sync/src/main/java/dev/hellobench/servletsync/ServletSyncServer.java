package dev.hellobench.servletsync;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import dev.hellobench.servlet.PoolOptions;
import dev.hellobench.servlet.TomcatOptions;
import dev.hellobench.spring.Entities;
import dev.hellobench.spring.RestClientUpstream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * Tomcat watches its connections with a selector, and runs each request on a thread from a pool.
 *
 * <p>Here a request keeps its thread while it waits. An idle connection needs no thread, but the
 * pool's size limits how many requests can wait at once.
 */
@Command(name = "servlet-sync", description = "Spring Boot; the Tomcat thread waits for the work.")
public final class ServletSyncServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8081);
  @Mixin private final TomcatOptions tomcat = new TomcatOptions();
  @Mixin private final PoolOptions pool = new PoolOptions();

  public static void main(String[] args) throws Exception {
    Launcher.run(new ServletSyncServer(), args);
  }

  @Override
  public void serve() throws IOException {
    tomcat.start(options, pool.properties(), SleepController.class, RestClientUpstream.class);
  }

  @RestController
  static class SleepController {
    private final Endpoints endpoints;

    SleepController(Endpoints endpoints) {
      this.endpoints = endpoints;
    }

    @GetMapping("/sleep")
    ResponseEntity<byte[]> sleep(@RequestParam(name = "ms", required = false) @Nullable String ms)
        throws InterruptedException {
      Answer answer = endpoints.sleep(ms);
      Thread.sleep(answer.delay().toMillis());
      return Entities.of(answer);
    }
  }
}
