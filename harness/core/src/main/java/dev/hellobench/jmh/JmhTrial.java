package dev.hellobench.jmh;

import dev.hellobench.model.Durations;
import dev.hellobench.model.MicroBenchmark;
import dev.hellobench.model.MicroResult;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Child;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * One benchmark, with all its forks. JMH's output is on disk before it is read.
 *
 * @param limit after this long, JMH is taken to be stuck
 */
public record JmhTrial(Jmh jmh, MicroBenchmark benchmark, Duration limit) {
  private static final String OUTPUT = "jmh.txt";
  private static final String JSON = "jmh.json";
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  public JmhTrial(Jmh jmh, MicroBenchmark benchmark) {
    this(jmh, benchmark, jmh.timing().estimate().multipliedBy(2).plus(PATIENCE));
  }

  public MicroResult run(Workbench bench) {
    try {
      awaitSuccess(bench);
      return MicroResult.ok(
          benchmark.name(),
          JmhOutput.forks(Output.read(bench.folder().resolve(JSON)), jmh.timing()));
    } catch (TrialFailure failure) {
      return MicroResult.failed(
          benchmark.name(), failure.reason() + " See " + OUTPUT + " in the trial's folder.");
    } catch (IOException e) {
      return MicroResult.failed(benchmark.name(), "cannot run JMH: " + e.getMessage() + ".");
    }
  }

  private void awaitSuccess(Workbench bench) throws IOException, TrialFailure {
    Path output = bench.folder().resolve(OUTPUT);
    ProcessBuilder builder =
        jmh.process(benchmark, bench.folder().resolve(JSON))
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    try (Child child = bench.start("Run the benchmark, from the hellobench folder", builder)) {
      if (!child.endsWithin(limit)) {
        throw new TrialFailure(
            "JMH was stopped after "
                + Durations.approximately(limit)
                + ". The benchmark is stuck, or the machine is very busy.");
      }
      if (child.exitCode() != 0) {
        throw new TrialFailure(
            "JMH ended with exit code "
                + child.exitCode()
                + ": "
                + JmhOutput.complaint(Output.read(output)).replaceFirst("\\.?$", "."));
      }
    }
  }
}
