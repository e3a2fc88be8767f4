package dev.hellobench.run;

import dev.hellobench.load.LoadTool;
import dev.hellobench.model.CpuUse;
import dev.hellobench.model.Durations;
import dev.hellobench.model.Load;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Child;
import dev.hellobench.process.Children;
import dev.hellobench.process.Workbench;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Starts an outside tool anew for each load. */
record ToolDriver(TrialSetup setup, LoadTool tool) implements LoadDriver {
  private static final Duration CPU_POLL = Duration.ofMillis(100);
  private static final Duration SLOW_START = Duration.ofSeconds(30);

  @Override
  public Optional<CpuUse> run(String purpose, Load load, Workbench bench, String name)
      throws IOException, TrialFailure {
    for (Map.Entry<String, String> file : tool.inputFiles(load).entrySet()) {
      Files.writeString(bench.folder().resolve(file.getKey()), file.getValue());
    }
    Duration deadline = tool.isSlowToStart() ? load.deadline().plus(SLOW_START) : load.deadline();
    try (Child process = bench.start(purpose, process(load, bench, name))) {
      long startNanos = System.nanoTime();
      Optional<CpuUse> use = Optional.empty();
      // The CPU time of a process that has ended can no longer be read.
      for (Duration wait = firstWait(load); !process.endsWithin(wait); wait = CPU_POLL) {
        Duration elapsed = Durations.since(startNanos);
        if (elapsed.compareTo(deadline) > 0) {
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

  /** Only the last reading counts, so a load of known length is left alone until near its end. */
  private static Duration firstWait(Load load) {
    return load.requests().isPresent()
        ? CPU_POLL
        : Collections.max(List.of(CPU_POLL, load.duration().minus(CPU_POLL.multipliedBy(2))));
  }

  /** A tool that is one of our jars ends with the harness. The others ignore the request. */
  private ProcessBuilder process(Load load, Workbench bench, String name) throws IOException {
    Path folder = bench.folder().toRealPath();
    return Children.endingWithUs(
        new ProcessBuilder(
                setup.loadCommand(tool, load, name).stream()
                    .map(word -> seenFrom(folder, word))
                    .toList())
            .directory(folder.toFile())
            .redirectOutput(Redirect.appendTo(folder.resolve(name + ".txt").toFile()))
            .redirectError(Redirect.appendTo(folder.resolve(name + ".err").toFile())));
  }

  /** A relative path to our own jar keeps the user's folders out of a run that is passed around. */
  private String seenFrom(Path folder, String word) {
    Path home = setup.launcher().home();
    return word.startsWith(home + File.separator)
            && word.endsWith(".jar")
            && folder.startsWith(home)
        ? folder.relativize(Path.of(word)).toString()
        : word;
  }
}
