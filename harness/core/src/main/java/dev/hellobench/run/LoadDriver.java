package dev.hellobench.run;

import dev.hellobench.load.LoadTool;
import dev.hellobench.load.UnreadableOutputException;
import dev.hellobench.model.CpuUse;
import dev.hellobench.model.Durations;
import dev.hellobench.model.Load;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Child;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Runs a load tool within a deadline, and reads its result once that is on disk. */
final class LoadDriver {
  private static final Duration SLACK = Duration.ofSeconds(20);
  private static final Duration CPU_POLL = Duration.ofMillis(100);

  private final Rig rig;
  private final LoadTool tool;
  private final Workbench bench;

  LoadDriver(Rig rig, LoadTool tool, Workbench bench) {
    this.rig = rig;
    this.tool = tool;
    this.bench = bench;
  }

  static Duration deadline(Load load) {
    return load.duration().plus(load.timeout()).plus(SLACK);
  }

  /** Runs the tool to its end, and returns its CPU time as last seen while it ran. */
  Optional<CpuUse> run(String purpose, Load load, String name) throws IOException, TrialFailure {
    for (Map.Entry<String, String> file : tool.inputFiles(load).entrySet()) {
      Files.writeString(bench.folder().resolve(file.getKey()), file.getValue());
    }
    try (Child process = bench.start(purpose, rig.loadCommand(tool, load, name), name)) {
      long startNanos = System.nanoTime();
      Optional<CpuUse> use = Optional.empty();
      // The CPU time of a process that has ended can no longer be read.
      while (!process.endsWithin(CPU_POLL)) {
        Duration elapsed = Durations.since(startNanos);
        if (elapsed.compareTo(deadline(load)) > 0) {
          throw new TrialFailure(
              tool.name()
                  + " was still running after "
                  + Durations.approximately(elapsed)
                  + ", and was stopped.");
        }
        Optional<Duration> cpu = process.handle().info().totalCpuDuration();
        if (cpu.isPresent()) {
          use = Optional.of(new CpuUse(cpu.get(), elapsed));
        }
      }
      return use;
    }
  }

  /**
   * A tool's exit code says little (sb gives 0 after a crash), so the result itself is required.
   */
  LoadResult read(String name) throws IOException, TrialFailure {
    try {
      return tool.read(bench, name);
    } catch (UnreadableOutputException e) {
      String lastWords =
          String.join(" ", Output.lastLines(bench.output(name) + "\n" + bench.errors(name), 2))
              .replaceAll("[\\p{Cc}\\s]+", " ")
              .strip();
      String ending =
          lastWords.isEmpty()
              ? ""
              : " It ended with: " + lastWords.substring(Math.max(0, lastWords.length() - 200));
      throw new TrialFailure(tool.name() + " gave no result: " + e.getMessage() + "." + ending);
    }
  }
}
