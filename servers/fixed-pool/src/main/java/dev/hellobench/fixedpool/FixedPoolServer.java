package dev.hellobench.fixedpool;

import dev.hellobench.common.http.SocketHandler;
import dev.hellobench.common.launch.Acceptor;
import dev.hellobench.common.launch.Bounded;
import dev.hellobench.common.launch.ClassicOptions;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import java.io.IOException;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * One thread accepts clients, and puts them in a queue for a fixed number of threads.
 *
 * <p>Threads are reused, so none is started under load. The pool's size limits the throughput: if
 * each request sleeps for 20 ms, 40 threads serve at most 2,000 requests per second.
 */
@Command(name = "fixed-pool", description = "An ExecutorService of fixed size.")
public final class FixedPoolServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8803);
  @Mixin private final ClassicOptions classic = new ClassicOptions();

  @Option(
      names = "--keep-alive",
      description = "Keep connections open. Each open connection then occupies a thread.")
  private boolean keepAlive;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Size of the pool.")
  private int threads = 40;

  public static void main(String[] args) throws Exception {
    Launcher.run(new FixedPoolServer(), args);
  }

  @Override
  public void serve() throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    SocketHandler http = classic.handler(options, keepAlive);
    Acceptor<Socket> acceptor = Acceptor.ofSockets(options);
    while (true) {
      Socket client = acceptor.accept();
      pool.execute(() -> http.serve(client));
    }
  }
}
