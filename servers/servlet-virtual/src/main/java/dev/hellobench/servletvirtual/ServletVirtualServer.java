package dev.hellobench.servletvirtual;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.launch.JavaRequirement;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import dev.hellobench.servlet.TomcatOptions;
import dev.hellobench.spring.Entities;
import dev.hellobench.spring.RestClientUpstream;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * Tomcat watches its connections with a selector, and runs each request on a new virtual thread.
 *
 * <p>The controller is that of servlet-sync, and one property makes the difference. A virtual
 * thread that waits releases its platform thread, so no pool limits how many requests can wait at
 * once.
 */
@Command(
    name = "servlet-virtual",
    description = "Spring Boot; a virtual thread waits for the work (Java 21+).")
public final class ServletVirtualServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8083);
  @Mixin private final TomcatOptions tomcat = new TomcatOptions();

  public static void main(String[] args) throws Exception {
    Launcher.run(new ServletVirtualServer(), args);
  }

  @Override
  public void serve() throws IOException {
    JavaRequirement.atLeast(21); // On an older Java, Spring would ignore the property.
    tomcat.start(
        options,
        Map.of("spring.threads.virtual.enabled", true),
        SleepController.class,
        RestClientUpstream.class);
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
