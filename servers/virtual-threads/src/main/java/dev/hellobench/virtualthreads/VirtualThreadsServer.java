package dev.hellobench.virtualthreads;

import dev.hellobench.common.http.SocketHandler;
import dev.hellobench.common.launch.Acceptor;
import dev.hellobench.common.launch.BlockingOptions;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import java.io.IOException;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * One thread accepts clients, and starts a new virtual thread for each.
 *
 * <p>The code blocks just as in thread-per-request. But a virtual thread that blocks releases its
 * platform thread. So a waiting client needs only a little heap, and no operating system thread.
 */
@Command(name = "virtual-threads", description = "A virtual thread for each connection (Java 21+).")
public final class VirtualThreadsServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8804);
  @Mixin private final BlockingOptions blocking = new BlockingOptions();

  public static void main(String[] args) throws Exception {
    Launcher.run(new VirtualThreadsServer(), args);
  }

  @Override
  public void serve() throws IOException, InterruptedException {
    ExecutorService virtualThreads = Java21.newVirtualThreadPerTaskExecutor();
    SocketHandler http = blocking.handler(options, /* keepAlive= */ true);
    Acceptor<Socket> acceptor = Acceptor.ofSockets(options);
    while (true) {
      Socket client = acceptor.accept();
      virtualThreads.execute(() -> http.serve(client));
    }
  }
}
