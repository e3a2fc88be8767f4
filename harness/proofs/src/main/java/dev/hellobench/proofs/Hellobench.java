package dev.hellobench.proofs;

import dev.hellobench.host.Jdk;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.stats.Medians;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs and times the hellobench of the current directory, and reads its runs. */
final class Hellobench {
  static final String SCRIPT = "scripts/hellobench";
  static final String JAR =
      Path.of("harness/core/target/hellobench.jar").toAbsolutePath().toString();

  private Hellobench() {}

  static ProcessBuilder runCommand(Path out, String... options) {
    ProcessBuilder command = new ProcessBuilder(SCRIPT, "run", "--out", out.toString());
    command.command().addAll(List.of(options));
    return command;
  }

  /** A JVM with the collector and the compiler that the script chooses. */
  static ProcessBuilder java(List<String> args) {
    ProcessBuilder command =
        new ProcessBuilder(Jdk.current().java(), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
    command.command().addAll(args);
    return command;
  }

  /** Returns the seconds that the command took. It must succeed. */
  static double run(ProcessBuilder command) throws IOException, InterruptedException {
    long startNanos = System.nanoTime();
    if (command.start().waitFor() != 0) {
      throw new IOException(command.command() + " failed");
    }
    return Durations.inSeconds(Durations.since(startNanos));
  }

  static double medianOfThree(Callable<Double> attempt) throws Exception {
    return Medians.of(List.of(attempt.call(), attempt.call(), attempt.call())).orElseThrow();
  }

  /** The trials of a run, which may be zipped. */
  static List<TrialResult> results(Path run) throws IOException {
    try (RunArchive archive = RunArchive.open(run)) {
      return RunFolder.open(archive.folder()).read().results();
    }
  }
}
