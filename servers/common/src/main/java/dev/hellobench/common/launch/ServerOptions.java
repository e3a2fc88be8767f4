package dev.hellobench.common.launch;

import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Router;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that every server takes. */
public final class ServerOptions {
  /**
   * All servers use the same backlog. Java's default of 50 overflows under load, and then
   * connecting takes seconds.
   */
  public static final int BACKLOG = 4096;

  @Option(
      names = "--port",
      paramLabel = "N",
      converter = Bounded.Port.class,
      description = "Port to listen on. With 0, a free port is chosen.")
  private int port;

  @Option(names = "--host", paramLabel = "H", description = "Address to listen on.")
  private String host = "127.0.0.1";

  @Option(
      names = "--spin-micros",
      paramLabel = "N",
      converter = Bounded.Fraction.class,
      description = "Use this many extra microseconds of CPU time per request.")
  private double spinMicros;

  @Mixin private final ExitWithPid exitWithPid = new ExitWithPid();

  @Option(names = "--dry-run", description = "Check the options and exit.")
  private boolean dryRun;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public ServerOptions(int defaultPort) {
    port = defaultPort;
  }

  public InetSocketAddress address() {
    return new InetSocketAddress(host, port);
  }

  public Endpoints endpoints() {
    return new Endpoints(Math.round(spinMicros * 1000));
  }

  public Router router() {
    return new Router(endpoints(), /* hasUpstream= */ false);
  }

  /** Prints the line that tells people and scripts that the server is ready. */
  public void announce(String scheme, int boundPort) {
    String name = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    System.out.println("listening on " + scheme + "://" + name + ":" + boundPort);
  }

  /** Prints the framework's I/O transport, such as epoll, if the harness asks for it. */
  public void announceTransport(String name) {
    if (System.getenv("HELLOBENCH_NAME_TRANSPORT") != null) {
      System.err.println("transport: " + name);
    }
  }

  /** Checks the port first, because each framework reports a used port differently, some slowly. */
  void requireFreePort() {
    if (canBind(port)) {
      return;
    }
    if (!canBind(0)) {
      throw new CannotStartException(
          host
              + " is not an address of this machine, or has no free port. Choose another with"
              + " --host.");
    }
    String cause =
        port < 1024 ? " is already in use, or needs administrator rights" : " is already in use";
    throw new CannotStartException(
        "port "
            + port
            + cause
            + ". Stop the program that holds it, or choose another with --port.");
  }

  private boolean canBind(int candidate) {
    try (ServerSocket socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(host, candidate));
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  ExitWithPid exitWithPid() {
    return exitWithPid;
  }

  boolean isDryRun() {
    return dryRun;
  }
}
