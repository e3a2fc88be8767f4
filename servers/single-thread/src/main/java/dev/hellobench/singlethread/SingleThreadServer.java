package dev.hellobench.singlethread;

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
import picocli.CommandLine.Option;

/**
 * One thread accepts a client, serves it, and only then accepts the next.
 *
 * <p>No work moves between threads, so a short request is cheap. But while one request waits, all
 * others wait too: if each sleeps for 20 ms, the server serves at most 50 requests per second.
 */
@Command(name = "single-thread", description = "Accept, serve, repeat: all on one thread.")
public final class SingleThreadServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8801);
  @Mixin private final ClassicOptions classic = new ClassicOptions();

  @Option(
      names = "--keep-alive",
      description = "Keep connections open. One connection then occupies the only thread.")
  private boolean keepAlive;

  public static void main(String[] args) throws Exception {
    Launcher.run(new SingleThreadServer(), args);
  }

  @Override
  public void serve() throws IOException, InterruptedException {
    SocketHandler http = classic.handler(options, keepAlive);
    Acceptor<Socket> acceptor = Acceptor.ofSockets(options);
    while (true) {
      Socket client = acceptor.accept();
      http.serve(client);
    }
  }
}
