package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.MemorySize;
import dev.hellobench.text.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The Java agent that makes a server allocate, and keep some data alive. */
public final class LiveData {
  private static final Path JAR = Path.of("harness", "agent", "target", "agent.jar");

  private LiveData() {}

  public static Path jarIn(Path home) {
    Path jar = home.resolve(JAR);
    if (!Files.isRegularFile(jar)) {
      throw new UsageException(
          "{0} is not built: {1} is missing. Run 'mvn verify' in {2}.", "agent", jar, home);
    }
    return jar;
  }

  public static String flag(MemorySize size, Path home, Host host) {
    return "-javaagent:" + host.files().nameOf(jarIn(home)) + "=" + size.bytes();
  }
}
