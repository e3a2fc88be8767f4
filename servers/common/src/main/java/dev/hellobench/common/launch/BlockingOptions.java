package dev.hellobench.common.launch;

import dev.hellobench.common.http.BlockingClient;
import dev.hellobench.common.http.BlockingHttp;
import dev.hellobench.common.http.SocketHandler;
import picocli.CommandLine.Mixin;

/** The options of the servers whose threads block on their sockets. */
public final class BlockingOptions {
  @Mixin private final IdleOptions idle = new IdleOptions();
  @Mixin private final UpstreamOptions upstream = new UpstreamOptions();

  public SocketHandler handler(ServerOptions options, boolean keepAlive) {
    return new BlockingHttp(
        upstream.router(options),
        keepAlive,
        idle.timeout(),
        upstream.upstream().map(BlockingClient::new));
  }
}
