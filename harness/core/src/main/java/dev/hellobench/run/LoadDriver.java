package dev.hellobench.run;

import dev.hellobench.load.Builtin;
import dev.hellobench.load.JMeter;
import dev.hellobench.load.LoadTool;
import dev.hellobench.load.UnreadableOutputException;
import dev.hellobench.model.CpuUse;
import dev.hellobench.model.Load;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Puts a trial's loads on its server, within a deadline. The output goes to disk unread. */
public sealed interface LoadDriver extends AutoCloseable
    permits ToolDriver, GeneratorDriver, EngineDriver {

  static LoadDriver start(TrialSetup setup, LoadTool tool, Workbench bench) throws IOException {
    if (tool instanceof JMeter jmeter && !setup.loadHost().isLocal()) {
      return new EngineDriver(setup, jmeter, bench);
    }
    if (!(tool instanceof Builtin builtin)) {
      return new ToolDriver(setup, tool);
    }
    // A sweep's rates are not known yet, but the generator's threads depend on there being one.
    Load planned = setup.plannedLoad();
    return new GeneratorDriver(
        setup, builtin, setup.part().slo().isPresent() ? planned.atRate(1) : planned, bench);
  }

  LoadTool tool();

  /** How many cores it can keep busy with this load. */
  default int threads(Load load) {
    return tool().threads(load);
  }

  default void awaitReady() throws IOException, TrialFailure {}

  /** Carries out the load, leaves the output under that name, and returns the tool's CPU time. */
  Optional<CpuUse> run(String purpose, Load load, Workbench bench, String name)
      throws IOException, TrialFailure;

  /** The CPU time of a tool that lives on between loads. */
  default Duration cpu() {
    return Duration.ZERO;
  }

  /**
   * A tool's exit code says little (sb gives 0 after a crash), so the result itself is required.
   */
  default LoadResult read(Workbench bench, String name) throws IOException, TrialFailure {
    try {
      return parse(bench, name);
    } catch (UnreadableOutputException e) {
      throw new TrialFailure(
          tool().name()
              + " gave no result: "
              + e.getMessage()
              + "."
              + ending(bench.output(name) + "\n" + bench.errors(name)));
    }
  }

  default LoadResult parse(Workbench bench, String name)
      throws IOException, UnreadableOutputException {
    return tool().read(bench, name);
  }

  /** A sentence with the last words of a tool's output, if it has any. */
  static String ending(String output) {
    String lastWords =
        String.join(" ", Output.lastLines(output, 2)).replaceAll("[\\p{Cc}\\s]+", " ").strip();
    return lastWords.isEmpty()
        ? ""
        : " It ended with: " + lastWords.substring(Math.max(0, lastWords.length() - 200));
  }

  @Override
  default void close() {}
}
