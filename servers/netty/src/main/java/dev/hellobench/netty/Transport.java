package dev.hellobench.netty;

import io.netty.channel.Channel;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.kqueue.KQueue;
import io.netty.channel.kqueue.KQueueIoHandler;
import io.netty.channel.kqueue.KQueueServerSocketChannel;
import io.netty.channel.kqueue.KQueueSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;

/** How Netty does its I/O: with its own native code, or with Java's NIO. */
record Transport(
    String name,
    IoHandlerFactory io,
    Class<? extends ServerChannel> listener,
    Class<? extends Channel> client) {
  /** Chooses a native transport if one is available, unless {@code nio} is set. */
  static Transport choose(boolean nio) {
    if (!nio && Epoll.isAvailable()) {
      return new Transport(
          "epoll",
          EpollIoHandler.newFactory(),
          EpollServerSocketChannel.class,
          EpollSocketChannel.class);
    }
    if (!nio && KQueue.isAvailable()) {
      return new Transport(
          "kqueue",
          KQueueIoHandler.newFactory(),
          KQueueServerSocketChannel.class,
          KQueueSocketChannel.class);
    }
    return new Transport(
        "nio", NioIoHandler.newFactory(), NioServerSocketChannel.class, NioSocketChannel.class);
  }

  EventLoopGroup loops(int count) {
    return new MultiThreadIoEventLoopGroup(count, io);
  }
}
