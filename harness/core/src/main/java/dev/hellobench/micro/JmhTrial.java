package dev.hellobench.micro;

import dev.hellobench.host.HostException;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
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
  private static final Duration EXTRA_TIME = Duration.ofMinutes(1);

  /** With a limit well above the time that it should take. */
  static JmhTrial of(Jmh jmh, MicroBenchmark benchmark) {
    return new JmhTrial(jmh, benchmark, jmh.timing().estimate().multipliedBy(2).plus(EXTRA_TIME));
  }

  public MicroResult run(TrialFolder trialFolder) {
    try {
      awaitSuccess(trialFolder);
      return MicroResult.ok(
          benchmark.name(),
          JmhOutput.forks(CommandOutput.read(trialFolder.folder().resolve(JSON)), jmh.timing()));
    } catch (TrialFailure failure) {
      return MicroResult.failed(
          benchmark.name(),
          Message.of("{0} See {1} in the trial's folder.", failure.reason(), OUTPUT));
    } catch (IOException e) {
      return MicroResult.failed(
          benchmark.name(), Message.of("cannot run JMH: {0}.", HostException.reasonOf(e)));
    }
  }

  private void awaitSuccess(TrialFolder trialFolder) throws IOException, TrialFailure {
    Path output = trialFolder.folder().resolve(OUTPUT);
    ProcessBuilder builder =
        jmh.process(benchmark, trialFolder.folder().resolve(JSON))
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    try (ChildProcess child =
        trialFolder.start("Run the benchmark, from the hellobench folder", builder)) {
      if (!child.endsWithin(limit)) {
        throw new TrialFailure(
            "JMH was stopped after {0}. The benchmark is stuck, or the machine is very busy.",
            Durations.approximately(limit));
      }
      if (child.exitCode() != 0) {
        throw new TrialFailure(
            "JMH ended with exit code {0}: {1}",
            child.exitCode(), JmhOutput.complaint(CommandOutput.read(output)));
      }
    }
  }
}
