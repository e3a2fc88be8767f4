package dev.hellobench.server;

import dev.hellobench.model.Durations;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Child;
import dev.hellobench.process.Output;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server that listens. Closing it makes sure that it is gone. */
public final class RunningServer implements AutoCloseable {
  public static final String LOG = "server.log";

  private static final Pattern LISTENING = Pattern.compile("listening on (https?://\\S+)\\R");
  private static final Duration START_LIMIT = Duration.ofSeconds(90);
  private static final Duration TIME_TO_SPEAK = Duration.ofSeconds(2);
  private static final Duration POLL = Duration.ofMillis(20);

  private final Child process;
  private final URI address;

  private RunningServer(Child process, URI address) {
    this.process = process;
    this.address = address;
  }

  static RunningServer onceListening(Child process, Path log) throws IOException, TrialFailure {
    try {
      return new RunningServer(process, awaitAddress(process, log));
    } catch (IOException | TrialFailure e) {
      process.close();
      throw e;
    }
  }

  private static URI awaitAddress(Child process, Path log) throws IOException, TrialFailure {
    long startNanos = System.nanoTime();
    while (!process.endsWithin(POLL)) {
      Matcher line = LISTENING.matcher(Output.read(log));
      if (line.find()) {
        return URI.create(line.group(1));
      }
      if (Durations.since(startNanos).compareTo(START_LIMIT) > 0) {
        throw new TrialFailure(
            "the server was not listening after " + Durations.approximately(START_LIMIT) + ".");
      }
    }
    throw endedWhileStarting(process);
  }

  /** For a server whose address we chose, and which need not say that it listens. */
  static RunningServer onceOpen(Child process, Path log, URI address)
      throws IOException, TrialFailure {
    try {
      awaitPort(process, address.getPort());
      // One that does say so may open its port a moment before it can answer.
      long openNanos = System.nanoTime();
      while (!LISTENING.matcher(Output.read(log)).find()
          && Durations.since(openNanos).compareTo(TIME_TO_SPEAK) < 0) {
        requireStarting(process);
      }
      return new RunningServer(process, address);
    } catch (IOException | TrialFailure e) {
      process.close();
      throw e;
    }
  }

  private static void awaitPort(Child process, int port) throws TrialFailure {
    long startNanos = System.nanoTime();
    do {
      requireStarting(process);
      if (Durations.since(startNanos).compareTo(START_LIMIT) > 0) {
        throw new TrialFailure(
            "the server had not opened its port after "
                + Durations.approximately(START_LIMIT)
                + ". If it takes no --port, write {port} in the argument or JVM flag that sets"
                + " it.");
      }
    } while (!Ports.accepts(port));
  }

  private static void requireStarting(Child process) throws TrialFailure {
    if (process.endsWithin(POLL)) {
      throw endedWhileStarting(process);
    }
  }

  private static TrialFailure endedWhileStarting(Child process) {
    return new TrialFailure(
        "the server ended with exit code " + process.exitCode() + " while starting.");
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

  @Override
  public void close() {
    process.close();
  }
}
