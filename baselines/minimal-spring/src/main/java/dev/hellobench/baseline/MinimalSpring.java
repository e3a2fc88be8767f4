package dev.hellobench.baseline;

import static java.util.Objects.requireNonNull;

import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The smallest Spring Boot server. It shows how much our Servlet servers add to Spring's cost. */
@Command(name = "minimal-spring", description = "Spring Boot with one controller method.")
public final class MinimalSpring implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8812);

  public static void main(String[] args) throws Exception {
    Launcher.run(new MinimalSpring(), args);
  }

  @Override
  public void serve() {
    var context =
        (WebServerApplicationContext)
            SpringApplication.run(
                Hello.class,
                "--server.address=" + options.address().getAddress().getHostAddress(),
                "--server.port=" + options.address().getPort(),
                // Like our servers, do not close a connection after 100 requests.
                "--server.tomcat.max-keep-alive-requests=-1");
    options.announce("http", requireNonNull(context.getWebServer()).getPort());
  }

  @EnableAutoConfiguration
  @RestController
  static class Hello {
    @GetMapping("/hello")
    String hello() {
      return "Hello, World!";
    }
  }
}
