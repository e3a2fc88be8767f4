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
 * One thread accepts clients, and deals them out to a few event loops.
 *
 * <p>A loop blocks in one place only: in the selector, until any of its clients is ready or a timer
 * is due. So one thread serves thousands. The price is in {@link Connection}: with no stack to keep
 * a request's progress, it has to be a state machine.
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
    Connections[] shares = new Connections[workers];
    for (int i = 0; i < workers; i++) {
      Selector selector = Selector.open();
      Timers timers = new Timers();
      Connections share = new Connections(selector, timers, options.router(), idle.timeout());
      shares[i] = share;
      new Thread(() -> loop(selector, timers, share), "event-loop-" + i).start();
    }
    Acceptor<SocketChannel> acceptor = Acceptor.ofChannels(options);
    for (int turn = 0; ; turn = (turn + 1) % workers) {
      shares[turn].handOver(acceptor.accept());
    }
  }

  private static void loop(Selector selector, Timers timers, Connections share) {
    try {
      while (true) {
        selector.select(key -> ((Connection) key.attachment()).onReady(), timers.millisToNext());
        share.registerNewcomers();
        timers.runDue();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
