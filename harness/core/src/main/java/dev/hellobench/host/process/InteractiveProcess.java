package dev.hellobench.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A child process that is given lines, and answers in lines. */
public final class InteractiveProcess implements AutoCloseable {
  private final ChildProcess child;
  private final Process process;

  // An empty one marks the end of the output.
  private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();

  public InteractiveProcess(ChildProcess child) {
    this.child = child;
    this.process = child.process();
    Thread reader = new Thread(this::readOutput, "child-output");
    reader.setDaemon(true);
    reader.start();
  }

  public void writeLine(String line) {
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      // The child has ended, which shows when its answer is awaited.
    }
  }

  /** The next line, or empty if the child ends or prints nothing for that long. */
  public Optional<String> readLine(Duration limit) {
    try {
      Optional<String> line = unread.poll(limit.toNanos(), TimeUnit.NANOSECONDS);
      if (line == null) {
        return Optional.empty();
      }
      if (line.isEmpty()) {
        unread.add(line);
      }
      return line;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  public ChildProcess child() {
    return child;
  }

  public ProcessHandle handle() {
    return child.handle();
  }

  private void readOutput() {
    try (BufferedReader lines = process.inputReader(UTF_8)) {
      lines.lines().map(Optional::of).forEach(unread::add);
    } catch (IOException | UncheckedIOException e) {
      // The child was ended.
    }
    unread.add(Optional.empty());
  }

  @Override
  public void close() {
    child.close();
  }
}
