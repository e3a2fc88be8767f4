package dev.hellobench.spring;

import static java.util.Objects.requireNonNull;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Status;
import dev.hellobench.common.endpoint.Upstream;
import dev.hellobench.common.launch.ServerOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

/** Starts Spring Boot with a server's options. */
public final class SpringLauncher {
  private SpringLauncher() {}

  /**
   * Serves the shared endpoints and those of the given beans.
   *
   * @param upstreamController maps {@code /upstream}, if there is an upstream server
   */
  public static void start(
      ServerOptions options,
      Map<String, Object> properties,
      List<Class<?>> beans,
      Optional<Upstream> upstream,
      Class<?> upstreamController) {
    SpringApplication application = new SpringApplication(SharedEndpoints.class);
    application.addPrimarySources(beans);
    application.addInitializers(
        context -> context.getBeanFactory().registerSingleton("endpoints", options.endpoints()));
    if (upstream.isPresent()) {
      application.addPrimarySources(List.of(upstreamController, UpstreamMethods.class));
      application.addInitializers(
          context -> context.getBeanFactory().registerSingleton("upstream", upstream.get()));
    }
    Map<String, Object> all = new HashMap<>(properties);
    all.put("server.address", options.address().getAddress().getHostAddress());
    all.put("server.port", options.address().getPort());
    all.put("spring.main.banner-mode", "off");
    // Stop at once on SIGTERM, as the other servers do, rather than wait for sleeping requests.
    all.put("spring.main.register-shutdown-hook", false);
    // No static files, so an unknown path is a plain 404.
    all.put("spring.web.resources.add-mappings", false);
    ConfigurableApplicationContext context =
        application.run(
            all.entrySet().stream()
                .map(each -> "--" + each.getKey() + "=" + each.getValue())
                .toArray(String[]::new));
    options.announce(
        "http", requireNonNull(((WebServerApplicationContext) context).getWebServer()).getPort());
  }

  /** By default, Spring would answer OPTIONS with 200. */
  @RestController
  static class UpstreamMethods {
    @RequestMapping(method = RequestMethod.OPTIONS, path = "/upstream")
    ResponseEntity<byte[]> options() {
      return Entities.of(Answer.error(Status.METHOD_NOT_ALLOWED));
    }
  }
}
