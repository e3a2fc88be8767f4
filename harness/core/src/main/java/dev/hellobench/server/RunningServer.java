package dev.hellobench.server;

import dev.hellobench.model.Durations;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Child;
import dev.hellobench.process.Output;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** A server that listens. Closing it makes sure that it is gone. */
public final class RunningServer implements AutoCloseable {
  public static final String LOG = "server.log";

  private static final Pattern LISTENING = Pattern.compile("listening on (https?://\\S+)\\R");
  private static final Duration START_LIMIT = Duration.ofSeconds(90);
  private static final Duration TIME_TO_SPEAK = Duration.ofSeconds(2);
  private static final Pattern TRANSPORT = Pattern.compile("(?m)^transport: (\\w+)$");
  private static final Duration POLL = Duration.ofMillis(20);

  private final Child process;
  private final URI address;
  private boolean dismissed;

  private RunningServer(Child process, URI address) {
    this.process = process;
    this.address = address;
  }

  private interface Wait {
    URI forAddress() throws IOException, TrialFailure;
  }

  private interface Look<T> {
    Optional<T> take() throws IOException;
  }

  static RunningServer onceListening(Child process, Path log) throws IOException, TrialFailure {
    return after(
        process,
        () ->
            poll(process, START_LIMIT, () -> announced(log))
                .map(URI::create)
                .orElseThrow(
                    () ->
                        new TrialFailure(
                            "the server was not listening after "
                                + Durations.approximately(START_LIMIT)
                                + ".")));
  }

  /** For a server whose address we chose, and which need not say that it listens. */
  static RunningServer onceOpen(Child process, Path log, URI address)
      throws IOException, TrialFailure {
    return after(
        process,
        () -> {
          awaitOpen(process, address);
          // One that does say so may open its port a moment before it can answer.
          poll(process, TIME_TO_SPEAK, () -> announced(log));
          return address;
        });
  }

  /** The same for one that is known to say nothing. */
  static RunningServer onceOpenInSilence(Child process, URI address)
      throws IOException, TrialFailure {
    return after(process, () -> awaitOpen(process, address));
  }

  private static RunningServer after(Child process, Wait wait) throws IOException, TrialFailure {
    try {
      return new RunningServer(process, wait.forAddress());
    } catch (IOException | TrialFailure e) {
      process.close();
      throw e;
    }
  }

  private static URI awaitOpen(Child process, URI address) throws IOException, TrialFailure {
    if (poll(process, START_LIMIT, () -> Optional.of(address.getPort()).filter(Ports::accepts))
        .isEmpty()) {
      throw new TrialFailure(
          "the server had not opened its port after "
              + Durations.approximately(START_LIMIT)
              + ". If it takes no --port, write {port} in the argument or JVM flag that sets it.");
    }
    return address;
  }

  /** Looks until there is something to see. Empty if the time is up first. */
  private static <T> Optional<T> poll(Child process, Duration limit, Look<T> look)
      throws IOException, TrialFailure {
    long startNanos = System.nanoTime();
    while (!process.endsWithin(POLL)) {
      Optional<T> seen = look.take();
      if (seen.isPresent() || Durations.since(startNanos).compareTo(limit) > 0) {
        return seen;
      }
    }
    throw new TrialFailure(
        "the server ended with exit code " + process.exitCode() + " while starting.");
  }

  private static Optional<String> announced(Path log) throws IOException {
    return LISTENING.matcher(Output.read(log)).results().findFirst().map(line -> line.group(1));
  }

  /** The transport that a server has named in the log of that folder. */
  public static Optional<String> transportIn(Path folder) throws IOException {
    return TRANSPORT
        .matcher(Output.read(folder.resolve(LOG)))
        .results()
        .findFirst()
        .map(line -> line.group(1));
  }

  public URI address() {
    return address;
  }

  public ProcessHandle handle() {
    return process.handle();
  }

  public void requireAlive() throws TrialFailure {
    if (process.endsWithin(POLL)) {
      throw new TrialFailure("the server ended with exit code " + process.exitCode() + ".");
    }
  }

  /**
   * Ends it without waiting, as a JVM idles for 300 ms before it exits. Closing then does nothing.
   */
  public CompletableFuture<Void> dismiss() {
    dismissed = true;
    return CompletableFuture.runAsync(process::close);
  }

  @Override
  public void close() {
    if (!dismissed) {
      process.close();
    }
  }
}
