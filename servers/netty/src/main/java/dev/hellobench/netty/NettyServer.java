package dev.hellobench.netty;

import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.util.ResourceLeakDetector;
import java.net.InetSocketAddress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * The reactor model, from a library: a boss loop accepts clients and assigns them to worker loops.
 *
 * <p>{@link HttpPipeline} lists the handlers of a connection, and {@link AnswerHandler} is the last
 * one. They all run on the connection's worker thread. So they need no locks, and they must not
 * block.
 */
@Command(name = "netty", description = "Boss and worker event loops, with Netty's HTTP codec.")
public final class NettyServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8808);
  @Mixin private final NettyOptions netty = new NettyOptions();

  public static void main(String[] args) throws Exception {
    Launcher.run(new NettyServer(), args);
  }

  @Override
  public void serve() throws Exception {
    ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED); // A costly debugging aid.
    Transport transport = Transport.choose(netty.nio);
    options.announceTransport(transport.name());
    EventLoopGroup boss = transport.loops(netty.bossThreads);
    EventLoopGroup workers = transport.loops(netty.workers);
    try {
      Channel listener =
          new ServerBootstrap()
              .group(boss, workers)
              .channel(transport.listener())
              .option(ChannelOption.SO_BACKLOG, netty.backlog)
              .childOption(ChannelOption.ALLOCATOR, PooledByteBufAllocator.DEFAULT)
              .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
              .childHandler(new HttpPipeline(options, netty, transport, workers))
              .bind(options.address())
              .sync()
              .channel();
      options.announce(
          netty.tls ? "https" : "http", ((InetSocketAddress) listener.localAddress()).getPort());
      listener.closeFuture().sync();
    } finally {
      boss.shutdownGracefully().sync();
      workers.shutdownGracefully().sync();
    }
  }
}
