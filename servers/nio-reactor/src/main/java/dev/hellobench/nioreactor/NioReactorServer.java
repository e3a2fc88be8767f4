package dev.hellobench.nioreactor;

import dev.hellobench.common.launch.Acceptor;
import dev.hellobench.common.launch.Bounded;
import dev.hellobench.common.launch.IdleOptions;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * One thread accepts clients, and assigns them to a few event loops in turn.
 *
 * <p>A loop blocks only in the selector, until one of its clients is ready or a timer is due. So
 * one thread can serve thousands of clients. The cost is harder code: no thread's stack remembers
 * the progress of a request, so {@link Connection} has to be a state machine.
 */
@Command(name = "nio-reactor", description = "Hand-written selector loops.")
public final class NioReactorServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8805);
  @Mixin private final IdleOptions idle = new IdleOptions();

  @Option(
      names = "--workers",
      paramLabel = "N",
      converter = Bounded.Positive.class,
      description = "Event loops; one for each core by default.")
  private int workers = Runtime.getRuntime().availableProcessors();

  public static void main(String[] args) throws Exception {
    Launcher.run(new NioReactorServer(), args);
  }

  @Override
  public void serve() throws IOException, InterruptedException {
    Connections[] loops = new Connections[workers];
    for (int i = 0; i < workers; i++) {
      Selector selector = Selector.open();
      Timers timers = new Timers();
      Connections connections = new Connections(selector, timers, options.router(), idle.timeout());
      loops[i] = connections;
      new Thread(() -> loop(selector, timers, connections), "event-loop-" + i).start();
    }
    Acceptor<SocketChannel> acceptor = Acceptor.ofChannels(options);
    for (int next = 0; ; next = (next + 1) % workers) {
      loops[next].handOver(acceptor.accept());
    }
  }

  private static void loop(Selector selector, Timers timers, Connections connections) {
    try {
      while (true) {
        selector.select(key -> ((Connection) key.attachment()).onReady(), timers.millisToNext());
        connections.registerNewClients();
        timers.runDue();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
