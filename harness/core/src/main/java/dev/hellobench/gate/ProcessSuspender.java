package dev.hellobench.gate;

import dev.hellobench.host.Platform;
import dev.hellobench.host.process.InteractiveProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/**
 * Suspends and resumes a process that we started, so that it uses no CPU in between. Closing it
 * ends that process. Windows has no signal for this, and there it does nothing.
 */
final class ProcessSuspender implements AutoCloseable {
  // Java cannot send these signals. A halted JVM would never notice that the harness was killed,
  // so the shell ends it when its input ends, and ignores Ctrl-C in order to live until then.
  private static final String SCRIPT =
      "trap '' HUP INT TERM PIPE; while read -r signal; do kill -s $signal $1 && echo sent || exit;"
          + " done; kill -s TERM $1; kill -s CONT $1";
  private static final Duration LIMIT = Duration.ofSeconds(10);

  private final Optional<InteractiveProcess> shell;

  ProcessSuspender(ProcessHandle process, TrialFolder trialFolder) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", SCRIPT, "freezer", Long.toString(process.pid()))
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    shell =
        Platform.current() == Platform.WINDOWS
            ? Optional.empty()
            : Optional.of(
                trialFolder.startInteractive(
                    "Halt the server while the other one is loaded", builder));
  }

  void suspend() throws TrialFailure {
    send("STOP");
  }

  void resume() throws TrialFailure {
    send("CONT");
  }

  private void send(String signal) throws TrialFailure {
    if (shell.isPresent()) {
      shell.get().writeLine(signal);
      if (shell.get().readLine(LIMIT).isEmpty()) {
        throw new TrialFailure("the server could not be halted or resumed.");
      }
    }
  }

  @Override
  public void close() {
    shell.ifPresent(InteractiveProcess::close);
  }
}
