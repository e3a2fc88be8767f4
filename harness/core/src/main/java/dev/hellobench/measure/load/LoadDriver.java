package dev.hellobench.measure.load;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Puts a trial's loads on its server, within a deadline. The output is saved before it is parsed.
 */
public interface LoadDriver extends AutoCloseable {

  /** A load, and the folder for its output. */
  record Job(Load load, TrialFolder trialFolder) {}

  /**
   * How many requests wait in the server.
   *
   * @param firstError why one does not, such as the status line of its answer. Empty if all do
   */
  record Held(int waiting, String firstError) {}

  LoadTool tool();

  /** How many cores it can keep busy with this load. */
  default int threads(Load load) {
    return tool().threads(load);
  }

  default void awaitReady() throws IOException, TrialFailure {}

  /** Carries out the load, leaves the output under that name, and returns the tool's CPU time. */
  Optional<CpuUse> run(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure;

  /** Runs these loads, at the same time if the tool can, and leaves each output under that name. */
  default void runAll(String purpose, List<Job> jobs, String name)
      throws IOException, TrialFailure {
    for (Job job : jobs) {
      run(purpose, job.load(), job.trialFolder(), name);
    }
  }

  /** Gets ready for a load that is measured. By default it is one turn, and nothing is opened. */
  default OpenLoad open(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    return (until, lost) ->
        new OpenLoad.Turn(Optional.empty(), run(purpose, load, trialFolder, name));
  }

  /** Sends the load's request until that many wait, and leaves them waiting. 0 closes them all. */
  default Held hold(Load load, int count, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    throw new UnsupportedOperationException("Only a tool with ANY_SCENARIO is asked to");
  }

  /**
   * A tool's exit code says little (sb gives 0 after a crash), so the result itself is required.
   */
  default LoadResult read(TrialFolder trialFolder, String name) throws IOException, TrialFailure {
    try {
      return parse(trialFolder, name);
    } catch (UnreadableOutputException e) {
      throw failure(
          Message.of("{0} gave no result: {1}.", tool().name(), e.reason()),
          trialFolder.output(name) + "\n" + trialFolder.errors(name));
    }
  }

  default LoadResult parse(TrialFolder trialFolder, String name)
      throws IOException, UnreadableOutputException {
    return tool().read(trialFolder, name);
  }

  /** Adds the end of a tool's output to the reason. */
  static TrialFailure failure(Message reason, String output) {
    String lastWords =
        String.join(" ", CommandOutput.lastLines(output, 2))
            .replaceAll("[\\p{Cc}\\s]+", " ")
            .strip();
    return lastWords.isEmpty()
        ? new TrialFailure(reason)
        : new TrialFailure(
            "{0} It ended with: {1}",
            reason, lastWords.substring(Math.max(0, lastWords.length() - 200)));
  }

  @Override
  default void close() {}
}
