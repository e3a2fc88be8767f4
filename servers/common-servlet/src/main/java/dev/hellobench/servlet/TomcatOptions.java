package dev.hellobench.servlet;

import static java.util.Objects.requireNonNull;

import dev.hellobench.common.launch.Bounded;
import dev.hellobench.common.launch.ServerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Option;

/** Starts Spring Boot on Tomcat with a server's options. */
public final class TomcatOptions {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Maximum number of Tomcat's request threads.")
  private int threads = 200;

  /** Serves the shared endpoints and the given controller, which maps {@code /sleep}. */
  public void start(ServerOptions options, Class<?> sleepController) throws IOException {
    SpringApplication application =
        new SpringApplication(
            SharedEndpoints.class,
            ErrorPages.class,
            SmallBuffers.Customizer.class,
            sleepController);
    application.addInitializers(
        context -> context.getBeanFactory().registerSingleton("endpoints", options.endpoints()));
    ConfigurableApplicationContext context =
        application.run(
            "--server.address=" + options.address().getAddress().getHostAddress(),
            "--server.port=" + options.address().getPort(),
            "--server.tomcat.basedir=" + workFolder(),
            "--server.tomcat.accept-count=" + ServerOptions.BACKLOG,
            "--server.tomcat.threads.max=" + threads,
            "--server.tomcat.threads.min-spare=" + Math.min(threads, 10));
    options.announce(
        "http", requireNonNull(((WebServerApplicationContext) context).getWebServer()).getPort());
  }

  /**
   * One folder for all starts, so that none leaves a new one behind. We create it, because Tomcat
   * fails if another Tomcat creates it at the same moment.
   */
  private static Path workFolder() throws IOException {
    String name = "hellobench-tomcat-" + System.getProperty("user.name");
    return Files.createDirectories(Path.of(System.getProperty("java.io.tmpdir"), name));
  }
}
