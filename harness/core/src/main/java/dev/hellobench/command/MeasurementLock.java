package dev.hellobench.command;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.machine.MachineLock;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.apache.commons.io.function.IOSupplier;
import picocli.CommandLine.Option;

/**
 * Two measurements at once would spoil each other, so a command that measures waits for its turn.
 */
public final class MeasurementLock {
  @Option(
      names = "--no-wait",
      description = "Exit instead of waiting if another run is measuring on this machine.")
  private boolean noWait;

  /** Does the work while no other measurement runs, and returns its exit code. */
  public int take(String command, IOSupplier<Integer> work) throws IOException {
    try (MachineLock lock = open()) {
      if (!lock.tryToTake()) {
        if (noWait) {
          return Terminal.fail(
              tr(
                  "another run is measuring on this machine ({0}). Try again when it has ended.",
                  lock.holder()));
        }
        Terminal.tell(
            tr(
                "Another run is measuring on this machine ({0}). Waiting for it to end.",
                lock.holder()));
        lock.await();
      }
      lock.sign(
          tr(
              "hellobench {0}, pid {1}, user {2}, since {3}",
              command,
              ProcessHandle.current().pid(),
              System.getProperty("user.name"),
              Instant.now().truncatedTo(ChronoUnit.SECONDS)));
      return work.get();
    }
  }

  private static MachineLock open() {
    try {
      return MachineLock.at(MachineLock.path());
    } catch (IOException e) {
      throw new UsageException(
          "cannot open {0}, which keeps two runs from measuring at once. Name another file in"
              + " HELLOBENCH_LOCK.",
          MachineLock.path());
    }
  }
}
