package dev.hellobench.servlet;

import dev.hellobench.common.launch.ServerOptions;
import dev.hellobench.common.launch.UpstreamOptions;
import dev.hellobench.spring.SpringLauncher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;

/** Starts Spring Boot on Tomcat with a server's options. */
public final class TomcatOptions {
  @Mixin private final UpstreamOptions upstream = new UpstreamOptions();

  /**
   * Serves the shared endpoints, and the controllers for {@code /sleep} and {@code /upstream}.
   *
   * @param threads the properties that say which threads run the requests
   */
  public void start(
      ServerOptions options,
      Map<String, Object> threads,
      Class<?> sleepController,
      Class<?> upstreamController)
      throws IOException {
    Map<String, Object> properties = new HashMap<>(threads);
    properties.put("server.tomcat.basedir", workFolder());
    properties.put("server.tomcat.accept-count", ServerOptions.BACKLOG);
    SpringLauncher.start(
        options,
        properties,
        List.of(ErrorPages.class, SmallBuffers.Customizer.class, sleepController),
        upstream.upstream(),
        upstreamController);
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
