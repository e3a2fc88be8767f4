package dev.hellobench.measure.server;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CpuClock;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Waits until a user's server answers, on the port that it was offered or on one of its own. */
public final class OwnReadiness {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration FIRST_PAGE_LIMIT = Duration.ofSeconds(5);
  private static final Duration SECOND_PAGE_LIMIT = Duration.ofSeconds(2);
  private static final Duration PATIENCE = FIRST_PAGE_LIMIT.plus(SECOND_PAGE_LIMIT).minus(POLL);
  private static final double IDLE_SHARE = 0.2;

  private final OwnServer own;
  private final ServerLauncher launcher;
  private final ChildProcess process;
  private final Path log;
  private final int offered;
  private final boolean knowsItsPort;

  private List<Integer> listening = List.of();
  private Optional<URI> speaksNoHttp = Optional.empty();
  private long sinceNanos = System.nanoTime();
  private Duration cpuThen = Duration.ZERO;

  /** The server runs, but it does not answer. */
  public static final class NoAnswer extends TrialFailure {
    private static final long serialVersionUID = 1L;

    NoAnswer(Message reason) {
      super(reason);
    }
  }

  OwnReadiness(
      OwnServer own,
      ServerLauncher launcher,
      ChildProcess process,
      Path log,
      int offered,
      boolean knowsItsPort) {
    this.own = own;
    this.launcher = launcher;
    this.process = process;
    this.log = log;
    this.offered = offered;
    this.knowsItsPort = knowsItsPort;
  }

  /**
   * Without a ready_path, any answer will do: for the user's {@code page}, or else for / or /hello.
   */
  URI await(Optional<String> page) throws IOException, TrialFailure {
    List<String> paths =
        own.readyPath()
            .map(path -> List.of(Secrets.reveal(path)))
            .orElse(page.map(path -> List.of(path, "/")).orElse(List.of("/", "/hello")));
    return RunningServer.poll(
            process, POLL, own.readyWithin(), () -> look(paths.stream().distinct().toList()))
        .orElseThrow(() -> new NoAnswer(tooLate()));
  }

  private Optional<URI> look(List<String> paths) throws IOException, TrialFailure {
    List<Integer> ports =
        launcher
            .host()
            .network()
            .portFinder()
            .map(finder -> finder.apply(process.handle().pid()))
            .orElse(List.of());
    if (!ports.equals(listening)) {
      listening = ports;
      startWaitingAnew();
    }
    for (String path : paths) {
      Duration limit = path.equals(paths.get(0)) ? FIRST_PAGE_LIMIT : SECOND_PAGE_LIMIT;
      Optional<URI> ready =
          candidates().filter(address -> answers(address, path, limit)).findFirst();
      if (ready.isPresent()) {
        return ready;
      }
    }
    if (!isStuck()) {
      return Optional.empty();
    }
    if (listening.isEmpty()) {
      // Its other threads keep the process alive.
      if (CommandOutput.read(log).contains("Exception in thread \"main\"")) {
        throw new TrialFailure("the server's main method failed while starting.");
      }
      return Optional.empty();
    }
    if (candidates().noneMatch(address -> listening.contains(address.getPort()))) {
      throw new NoAnswer(
          Message.of(
              "the server listens on port {0}, and not on {1}. Correct its 'port', or remove that"
                  + " key.",
              portNames(), Integer.toString(offered)));
    }
    if (speaksNoHttp.isPresent()) {
      return speaksNoHttp; // The checks that follow say what is wrong with its answer.
    }
    throw new NoAnswer(
        Message.of(
            "the server listens on port {0}, but does not answer {1}. Give the path of its page"
                + " with --path. If that is its page, it must answer after the request's empty"
                + " line, and flush.",
            portNames(), Messages.listed(paths)));
  }

  /** A server that is still starting uses the CPU, or has not accepted our connections yet. */
  private boolean isStuck() {
    boolean mayGiveUp =
        own.runsOnOurJvm()
            && own.readyPath().isEmpty()
            && own.readyWithin().equals(OwnServer.DEFAULT_READY_WITHIN);
    Duration waited = Durations.since(sinceNanos);
    if (!mayGiveUp || waited.compareTo(PATIENCE) < 0) {
      return false;
    }
    boolean idle = cpu().minus(cpuThen).toNanos() < IDLE_SHARE * waited.toNanos();
    startWaitingAnew();
    return idle && listening.stream().noneMatch(launcher.host().network()::hasWaitingConnections);
  }

  private void startWaitingAnew() {
    sinceNanos = System.nanoTime();
    cpuThen = cpu();
  }

  private Duration cpu() {
    return CpuClock.read(process.handle().pid()).orElse(Duration.ZERO);
  }

  private Stream<URI> candidates() {
    return Stream.concat(Stream.of(offered), knowsItsPort ? Stream.empty() : listening.stream())
        .distinct()
        .map(port -> launcher.address().at("http", port));
  }

  private boolean answers(URI address, String path, Duration limit) {
    Optional<String> answer = ReadinessCheck.answer(address, path, limit);
    speaksNoHttp = answer.map(any -> address).or(() -> speaksNoHttp);
    String start = own.readyPath().isPresent() ? "HTTP/1\\.[01] 2" : knowsItsPort ? "" : "HTTP/";
    return answer.filter(text -> Pattern.compile(start).matcher(text).lookingAt()).isPresent();
  }

  private String portNames() {
    return Messages.listed(listening.stream().map(String::valueOf).toList());
  }

  private Message tooLate() {
    Message limit = Durations.approximately(own.readyWithin());
    if (own.readyPath().isPresent()) {
      return Message.of(
          "the server had not answered {0} with 2xx after {1}. Check 'ready_path', or raise"
              + " 'ready_within'.",
          own.readyPath().get(), limit);
    }
    if (!listening.isEmpty() && (!knowsItsPort || listening.contains(offered))) {
      return Message.of(
          "the server listens on port {0}, but had not answered after {1}. Give its page with"
              + " --path or 'ready_path', or raise 'ready_within'.",
          portNames(), limit);
    }
    return Message.of(
        "the server had not answered at {0} after {1}. Tell it {port} and {host}, give its 'port',"
            + " or raise 'ready_within'.",
        launcher.address().at("http", offered), limit);
  }
}
