package dev.hellobench.measure.server;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.ServerLog;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server that listens. Closing one that we started makes sure that it is gone. */
public final class RunningServer implements AutoCloseable {
  public static final String LOG = "server.log";

  private static final Pattern LISTENING = Pattern.compile("listening on (https?://\\S+)\\R");
  private static final Duration START_LIMIT = Duration.ofSeconds(90);
  private static final Duration TIME_TO_ANNOUNCE = Duration.ofSeconds(2);
  private static final Pattern TRANSPORT = Pattern.compile("(?m)^transport: (\\w+)$");
  // Only where it is thrown: a JVM that logs its class loading also prints this name.
  private static final Pattern OUT_OF_MEMORY =
      Pattern.compile("(?m)java\\.lang\\.OutOfMemoryError(:| thrown|$)");
  private static final Duration POLL = Duration.ofMillis(20);

  private final Optional<ChildProcess> process;
  private final URI address;
  private final Optional<Long> pid;
  private final long startNanos;
  private boolean hasOwnPort;

  private RunningServer(
      Optional<ChildProcess> process, URI address, Optional<Long> pid, long startNanos) {
    this.startNanos = startNanos;
    this.process = process;
    this.address = address;
    this.pid = pid;
  }

  public static Path logIn(TrialFolder trialFolder) {
    return trialFolder.folder().resolve(LOG);
  }

  /** Sends the output and the errors of a server to its log. */
  static ProcessBuilder logging(ProcessBuilder builder, TrialFolder trialFolder) {
    return builder.redirectErrorStream(true).redirectOutput(logIn(trialFolder).toFile());
  }

  /** One that we did not start, and so never end. */
  static RunningServer alreadyAt(URI address, Optional<Long> pid) {
    return new RunningServer(Optional.empty(), address, pid, 0);
  }

  interface Wait {
    URI forAddress() throws IOException, TrialFailure;
  }

  interface Check<T> {
    Optional<T> run() throws IOException, TrialFailure;
  }

  /**
   * Starts one of our own servers, and waits until its log says where it listens.
   *
   * @param endsWithUs it exits by itself if the harness is killed
   */
  static RunningServer startBuiltIn(
      ProcessBuilder builder, TrialFolder trialFolder, Address where, boolean endsWithUs)
      throws IOException, TrialFailure {
    Map<String, String> variables = Map.of("HELLOBENCH_NAME_TRANSPORT", "true");
    trialFolder
        .host()
        .processes()
        .configure(logging(builder, trialFolder), Optional.empty(), variables);
    String purpose = "Start the server. A relative path starts at the hellobench folder";
    ChildProcess process =
        endsWithUs
            ? trialFolder.start(purpose, builder)
            : trialFolder.startAsGroup(purpose, builder);
    Message tooLate =
        Message.of("the server was not listening after {0}.", Durations.approximately(START_LIMIT));
    return after(
        process,
        () ->
            poll(process, POLL, START_LIMIT, () -> find(LISTENING, logIn(trialFolder)))
                .map(URI::create)
                .map(own -> where.at(own.getScheme(), own.getPort()))
                .orElseThrow(() -> new TrialFailure(tooLate)));
  }

  /**
   * Starts a server whose address we chose, and waits until its port is open.
   *
   * @param mayAnnounce it may log that it listens, which is then briefly waited for
   */
  static RunningServer startAt(
      URI address, ProcessBuilder builder, TrialFolder trialFolder, boolean mayAnnounce)
      throws IOException, TrialFailure {
    ChildProcess process = trialFolder.start("Start the server", logging(builder, trialFolder));
    return after(
        process,
        () -> {
          awaitOpen(process, address);
          if (mayAnnounce) {
            // A server may open its port shortly before it can answer.
            poll(process, POLL, TIME_TO_ANNOUNCE, () -> find(LISTENING, logIn(trialFolder)));
          }
          return address;
        });
  }

  static RunningServer after(ChildProcess process, Wait wait) throws IOException, TrialFailure {
    long startNanos = System.nanoTime();
    try {
      return new RunningServer(Optional.of(process), wait.forAddress(), process.pid(), startNanos);
    } catch (IOException | TrialFailure e) {
      process.close();
      throw e;
    }
  }

  private static void awaitOpen(ChildProcess process, URI address)
      throws IOException, TrialFailure {
    Check<URI> open = () -> Optional.of(address).filter(ReadinessCheck::connects);
    if (poll(process, POLL, START_LIMIT, open).isEmpty()) {
      throw new TrialFailure(
          "the server had not opened its port after {0}. If it takes no --port, write {port} in the"
              + " argument or JVM flag that sets it.",
          Durations.approximately(START_LIMIT));
    }
  }

  /** Repeats the check until it has a result. Empty if the time limit is reached first. */
  static <T> Optional<T> poll(ChildProcess process, Duration pause, Duration limit, Check<T> check)
      throws IOException, TrialFailure {
    long startNanos = System.nanoTime();
    while (!process.endsWithin(pause)) {
      Optional<T> seen = check.run();
      if (seen.isPresent() || Durations.since(startNanos).compareTo(limit) > 0) {
        return seen;
      }
    }
    Message ended =
        process.exitCode() == 0
            ? Message.of(
                "the server ended while starting, with no error. It has to stay in the foreground.")
            : Message.of("the server ended with exit code {0} while starting.", process.exitCode());
    throw new TrialFailure(process.lostConnection().orElse(ended));
  }

  private static Optional<String> find(Pattern pattern, Path log) throws IOException {
    Matcher line = pattern.matcher(CommandOutput.read(log));
    return line.find() ? Optional.of(line.group(1)) : Optional.empty();
  }

  /** The transport that a server has named in the log of that folder. */
  public static Optional<String> transportIn(Path folder) throws IOException {
    return find(TRANSPORT, folder.resolve(LOG));
  }

  public static Message withCauseFromLog(Message reason, TrialFolder trialFolder)
      throws IOException {
    return ServerLog.cause(ServerLog.excerpt(logIn(trialFolder)))
        .map(line -> Message.of("{0} {1}", reason, Message.of("Its log says: '{0}'.", line)))
        .orElse(reason);
  }

  public static boolean ranOutOfMemoryIn(TrialFolder trialFolder) throws IOException {
    return OUT_OF_MEMORY.matcher(CommandOutput.read(logIn(trialFolder))).find();
  }

  RunningServer withUnknownProcess() {
    return new RunningServer(process, address, Optional.empty(), startNanos);
  }

  RunningServer onItsOwnPort() {
    hasOwnPort = true;
    return this;
  }

  /** The port that it has chosen in place of the one that it was offered. */
  public Optional<Integer> ownPort() {
    return Optional.of(address.getPort()).filter(any -> hasOwnPort);
  }

  /** The time since its process started, if we started it. */
  public Optional<Duration> age() {
    return process.map(any -> Durations.since(startNanos));
  }

  public URI address() {
    return address;
  }

  public boolean takesConnections() {
    return ReadinessCheck.connects(address);
  }

  /** Of a server that we started on this machine. */
  public ProcessHandle handle() {
    return process.orElseThrow().handle();
  }

  /** Its id on its own host, if that is known. */
  public Optional<Long> pid() {
    return pid;
  }

  public void requireAlive() throws TrialFailure {
    if (process.isPresent() && process.get().endsWithin(POLL)) {
      Message ended = Message.of("the server ended with exit code {0}.", process.get().exitCode());
      throw new TrialFailure(process.get().lostConnection().orElse(ended));
    }
  }

  @Override
  public void close() {
    process.ifPresent(ChildProcess::close);
  }
}
