package dev.hellobench.measure.load.tools;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.InteractiveProcess;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Installation;
import dev.hellobench.measure.load.Load;
import dev.hellobench.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A running generator, which takes one load after another and so stays warm. */
public final class Generator implements AutoCloseable {
  private static final Duration EXIT_LAG = Duration.ofMillis(200);
  private static final Duration START_LIMIT = Duration.ofSeconds(60);

  private final InteractiveProcess process;
  private boolean ready;

  public Generator(InteractiveProcess process) {
    this.process = process;
  }

  /**
   * The process to talk to. It ends by itself if the harness is killed.
   *
   * @param command {@link Installation#launch} and {@link Builtin#options}
   * @param rehearsal the longest time that it may take to warm itself up
   */
  public static ProcessBuilder process(Path home, List<String> command, Duration rehearsal) {
    ProcessBuilder builder =
        Environment.direct(new ProcessBuilder(new ArrayList<>(command))).directory(home.toFile());
    builder.command().add(rehearsalOption(rehearsal));
    return ChildProcesses.endingWithUs(builder);
  }

  static String rehearsalOption(Duration rehearsal) {
    return "--rehearse-ms=" + rehearsal.toMillis();
  }

  public void awaitReady() throws TrialFailure {
    if (!ready) {
      lineStartingWith("ready", START_LIMIT);
      ready = true;
    }
  }

  /** Carries out the load, and returns the output for {@link Builtin#parse}. */
  public String run(Load load) throws TrialFailure {
    awaitReady();
    process.writeLine(String.join(" ", Builtin.order(load)));
    return lineStartingWith("{", load.deadline());
  }

  public Duration cpu() {
    return process.child().cpu().orElse(Duration.ZERO);
  }

  /** A JVM may print warnings of its own in between. */
  private String lineStartingWith(String start, Duration limit) throws TrialFailure {
    Message silent = Message.of("the generator ended or hung without a result.");
    Message reason = silent;
    for (Optional<String> line = process.readLine(limit);
        line.isPresent();
        line = process.readLine(limit)) {
      if (line.get().startsWith(start)) {
        return line.get();
      }
      reason = Message.of("{0} It said: {1}", silent, line.get());
    }
    ChildProcess child = process.child();
    throw new TrialFailure(
        child.endsWithin(EXIT_LAG) ? child.lostConnection().orElse(reason) : reason);
  }

  @Override
  public void close() {
    process.close();
  }
}
