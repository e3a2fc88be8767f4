package dev.hellobench.threadperrequest;

import dev.hellobench.common.http.SocketHandler;
import dev.hellobench.common.launch.Acceptor;
import dev.hellobench.common.launch.ClassicOptions;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import java.io.IOException;
import java.net.Socket;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * One thread accepts clients, and starts a new platform thread for each.
 *
 * <p>A request that waits does not delay the others. The cost is that every connection starts and
 * ends a thread, and needs a stack while it is open.
 */
@Command(name = "thread-per-request", description = "A new platform thread for each connection.")
public final class ThreadPerRequestServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8802);
  @Mixin private final ClassicOptions classic = new ClassicOptions();

  public static void main(String[] args) throws Exception {
    Launcher.run(new ThreadPerRequestServer(), args);
  }

  @Override
  public void serve() throws IOException, InterruptedException {
    SocketHandler http = classic.handler(options, /* keepAlive= */ true);
    Acceptor<Socket> acceptor = Acceptor.ofSockets(options);
    while (true) {
      Socket client = acceptor.accept();
      new Thread(() -> http.serve(client)).start();
    }
  }
}
