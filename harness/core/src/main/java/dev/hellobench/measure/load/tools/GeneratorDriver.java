package dev.hellobench.measure.load.tools;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.ShownLoad;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Keeps one generator for the whole trial, so that it warms up along with the server. */
final class GeneratorDriver implements LoadDriver {
  // It warms itself up while the server starts. The server's warm-up does the rest.
  private static final Duration REHEARSAL = Duration.ofSeconds(1);

  private final LoadSetup setup;
  private final Builtin tool;
  private final Path errors;
  private final Generator generator;

  GeneratorDriver(LoadSetup setup, Builtin tool, Load planned, TrialFolder trialFolder)
      throws IOException {
    this.setup = setup;
    this.tool = tool;
    this.errors = trialFolder.folder().resolve("generator.err");
    List<String> command = new ArrayList<>(tool.launchFor(setup));
    command.addAll(tool.options(planned));
    Duration rehearsal = Collections.min(List.of(REHEARSAL, setup.warmUpLimit()));
    List<String> shown = new ArrayList<>(tool.launchFor(setup));
    shown.addAll(tool.shownOptions(new ShownLoad(tool, planned).withPlaceholders()));
    shown.add(Generator.rehearsalOption(rehearsal));
    String purpose =
        "Start the generator. A relative path starts at the hellobench folder. It was given the"
            + " loads below as lines of input";
    ProcessBuilder process =
        Generator.process(setup.home(), command, rehearsal).redirectError(errors.toFile());
    this.generator =
        new Generator(
            trialFolder.on(setup.host()).showing(shown).startInteractive(purpose, process));
  }

  @Override
  public LoadTool tool() {
    return tool;
  }

  @Override
  public void awaitReady() throws IOException, TrialFailure {
    try {
      generator.awaitReady();
    } catch (TrialFailure failure) {
      throw withErrorOutput(failure);
    }
  }

  @Override
  public Optional<CpuUse> run(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    trialFolder.on(setup.host()).note(purpose, new ShownLoad(tool, load).command(setup, name));
    long startNanos = System.nanoTime();
    Duration before = generator.cpu();
    try {
      String output = generator.run(load);
      CpuUse use = new CpuUse(generator.cpu().minus(before), Durations.since(startNanos));
      trialFolder.save(name, output + "\n");
      return Optional.of(use);
    } catch (TrialFailure failure) {
      throw withErrorOutput(failure);
    }
  }

  private TrialFailure withErrorOutput(TrialFailure failure) throws IOException {
    return LoadDriver.failure(failure.reason(), CommandOutput.read(errors));
  }

  @Override
  public Duration cpu() {
    return generator.cpu();
  }

  @Override
  public void close() {
    generator.close();
  }
}
