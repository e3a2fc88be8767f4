package dev.hellobench.measure.load.tools;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.OpenLoad;
import dev.hellobench.measure.load.ShownLoad;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Keeps one generator for all the servers that are loaded alike, so that it stays warm. */
final class GeneratorDriver implements LoadDriver {
  // It warms itself up while the servers start. Their warm-up does the rest.
  private static final Duration REHEARSAL = Duration.ofSeconds(1);
  private static final String START =
      "Start the generator. A relative path starts at the hellobench folder. It was given the loads"
          + " below as lines of input";

  private final LoadSetup setup;
  private final Builtin tool;
  private final Path errors;
  private final List<String> shown;
  private final Generator generator;

  private interface Call<T> {
    T make() throws TrialFailure;
  }

  GeneratorDriver(LoadSetup setup, Builtin tool, Load planned, TrialFolder ownFolder)
      throws IOException {
    this.setup = setup;
    this.tool = tool;
    this.errors = ownFolder.folder().resolve("generator.err");
    List<String> command = new ArrayList<>(tool.launchFor(setup));
    command.addAll(tool.options(planned));
    Duration rehearsal = Collections.min(List.of(REHEARSAL, setup.warmUpLimit()));
    this.shown = new ArrayList<>(tool.launchFor(setup));
    shown.addAll(tool.shownOptions(new ShownLoad(tool, planned).withPlaceholders()));
    shown.add(Generator.rehearsalOption(rehearsal));
    ProcessBuilder process =
        Generator.process(setup.home(), command, rehearsal).redirectError(errors.toFile());
    this.generator =
        new Generator(
            ownFolder.on(setup.host()).showing(shown).startInteractive(START, process), planned);
  }

  @Override
  public LoadTool tool() {
    return tool;
  }

  @Override
  public Optional<CpuUse> run(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    runAll(purpose, List.of(new Job(load, trialFolder)), name);
    return Optional.empty(); // Its output has its CPU time.
  }

  @Override
  public void runAll(String purpose, List<Job> jobs, String name) throws IOException, TrialFailure {
    for (Job job : jobs) {
      note(purpose, job.load(), job.trialFolder(), name);
    }
    List<String> outputs = call(() -> generator.runAll(jobs.stream().map(Job::load).toList()));
    for (int index = 0; index < jobs.size(); index++) {
      jobs.get(index).trialFolder().save(name, outputs.get(index) + "\n");
    }
  }

  @Override
  public OpenLoad open(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    note(purpose, load, trialFolder, name);
    String opened = call(() -> generator.open(load));
    return new OpenLoad() {
      @Override
      public Turn runUntil(Duration time, Duration lost) throws IOException, TrialFailure {
        return call(() -> generator.runUntil(opened, time, lost, load.deadline()));
      }

      @Override
      public void finish() throws IOException, TrialFailure {
        trialFolder.save(name, call(() -> generator.finish(opened, load.deadline())) + "\n");
      }
    };
  }

  @Override
  public Held hold(Load load, int count, TrialFolder trialFolder) throws IOException, TrialFailure {
    trialFolder.on(setup.host()).note(START, shown);
    return call(() -> generator.hold(load, count));
  }

  private void note(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException {
    trialFolder.on(setup.host()).note(START, shown);
    trialFolder.on(setup.host()).note(purpose, new ShownLoad(tool, load).command(setup, name));
  }

  private <T> T call(Call<T> call) throws IOException, TrialFailure {
    try {
      return call.make();
    } catch (TrialFailure failure) {
      throw LoadDriver.failure(failure.reason(), CommandOutput.read(errors));
    }
  }

  @Override
  public void close() {
    generator.close();
  }
}
