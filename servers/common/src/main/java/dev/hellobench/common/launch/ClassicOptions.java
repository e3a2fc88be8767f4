package dev.hellobench.common.launch;

import dev.hellobench.common.http.BlockingHttp;
import dev.hellobench.common.http.ClassicHttp;
import dev.hellobench.common.http.SocketHandler;
import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The choice between correct HTTP and the textbook mistake, for the three classic servers. */
public final class ClassicOptions {
  @Option(
      names = "--classic",
      description = "The textbook mistake: answer and close without reading the request.")
  private boolean classic;

  @Option(
      names = "--delay-ms",
      paramLabel = "N",
      converter = Bounded.NotNegative.class,
      description = "With --classic: wait this long before each answer.")
  private int delayMillis;

  @Mixin private final IdleOptions idle = new IdleOptions();

  public SocketHandler handler(ServerOptions options, boolean keepAlive) {
    if (classic) {
      return new ClassicHttp(options.endpoints(), Duration.ofMillis(delayMillis));
    }
    if (delayMillis > 0) {
      throw new CannotStartException(
          "--delay-ms works only with --classic. Add that, or request /sleep?ms="
              + delayMillis
              + ".");
    }
    return new BlockingHttp(options.router(), keepAlive, idle.timeout());
  }
}
