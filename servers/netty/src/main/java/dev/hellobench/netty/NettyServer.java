package dev.hellobench.netty;

import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.net.InetSocketAddress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * The reactor as a library: a boss loop accepts clients, and deals them out to worker loops.
 *
 * <p>{@link HttpPipeline} lists the steps that a connection's bytes pass, and {@link AnswerHandler}
 * is the last of them. All run on the connection's one worker, so none needs a lock or may block.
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
    EventLoopGroup boss =
        new MultiThreadIoEventLoopGroup(netty.bossThreads, NioIoHandler.newFactory());
    EventLoopGroup workers =
        new MultiThreadIoEventLoopGroup(netty.workers, NioIoHandler.newFactory());
    try {
      Channel listener =
          new ServerBootstrap()
              .group(boss, workers)
              .channel(NioServerSocketChannel.class)
              .option(ChannelOption.SO_BACKLOG, netty.backlog)
              .childHandler(new HttpPipeline(options.router(), netty))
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
