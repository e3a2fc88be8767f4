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

/** A server that has said where it listens. Closing it makes sure that it is gone. */
public final class RunningServer implements AutoCloseable {
  public static final String LOG = "server.log";

  private static final Pattern LISTENING = Pattern.compile("listening on (https?://\\S+)\\R");
  private static final Duration START_LIMIT = Duration.ofSeconds(90);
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
    throw new TrialFailure(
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
