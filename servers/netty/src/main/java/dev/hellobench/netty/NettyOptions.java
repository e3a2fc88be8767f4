package dev.hellobench.netty;

import dev.hellobench.common.launch.Bounded;
import dev.hellobench.common.launch.IdleOptions;
import dev.hellobench.common.launch.ServerOptions;
import dev.hellobench.common.launch.UpstreamOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that only the Netty server takes. */
final class NettyOptions {
  @Option(
      names = "--workers",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Worker event loops; one for each core by default.")
  int workers = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--boss-threads",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Boss event loops. One port uses only one of them.")
  int bossThreads = 1;

  @Option(
      names = "--backlog",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Connections that may wait to be accepted.")
  int backlog = ServerOptions.BACKLOG;

  @Option(names = "--nio", description = "Use Java's NIO even if epoll or kqueue is available.")
  boolean nio;

  @Option(names = "--tls", description = "Serve HTTPS with a new self-signed certificate.")
  boolean tls;

  @Option(
      names = "--block-event-loop",
      description = "Show a common mistake: let /sleep block its event loop.")
  boolean blockEventLoop;

  @Mixin final IdleOptions idle = new IdleOptions();
  @Mixin final UpstreamOptions upstream = new UpstreamOptions();
}
