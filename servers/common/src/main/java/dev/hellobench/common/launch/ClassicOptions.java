package dev.hellobench.common.launch;

import dev.hellobench.common.http.ClassicHttp;
import dev.hellobench.common.http.SocketHandler;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The choice between correct HTTP and the textbook mistake, for the three classic servers. */
public final class ClassicOptions {
  @ArgGroup(exclusive = false)
  private @Nullable Classic classic;

  @Mixin private final BlockingOptions blocking = new BlockingOptions();

  /** A group, so that a delay without {@code --classic} is refused rather than ignored. */
  static final class Classic {
    @Option(
        names = "--classic",
        required = true,
        description = "Show a common mistake: respond and close without reading the request.")
    boolean chosen;

    @Option(
        names = "--delay-ms",
        paramLabel = "N",
        converter = Bounded.NotNegative.class,
        description = "With --classic: wait this long before each response.")
    int delayMillis;
  }

  public SocketHandler handler(ServerOptions options, boolean keepAlive) {
    if (classic != null && classic.chosen) {
      return new ClassicHttp(options.endpoints(), Duration.ofMillis(classic.delayMillis));
    }
    return blocking.handler(options, keepAlive);
  }
}
