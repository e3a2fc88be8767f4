package dev.hellobench.measure.load;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Keeps one generator for the whole trial, so that it warms up along with the server. */
public final class GeneratorDriver implements LoadDriver {
  // It rehearses while the server starts. The server's warm-up does the rest.
  private static final Duration REHEARSAL = Duration.ofSeconds(1);

  private final TrialSetup setup;
  private final Builtin tool;
  private final Path errors;
  private final Generator generator;

  public GeneratorDriver(TrialSetup setup, Builtin tool, Load planned, TrialFolder trialFolder)
      throws IOException {
    this.setup = setup;
    this.tool = tool;
    this.errors = trialFolder.folder().resolve("generator.err");
    List<String> command = new ArrayList<>(setup.launch(tool));
    command.addAll(tool.options(planned));
    Duration rehearsal = Collections.min(List.of(REHEARSAL, setup.part().timing().warmUpLimit()));
    List<String> shown = new ArrayList<>(setup.launch(tool));
    shown.addAll(tool.shownOptions(new ShownLoad(tool, planned).withPlaceholders()));
    shown.add(Generator.rehearsalOption(rehearsal));
    this.generator =
        new Generator(
            trialFolder
                .on(setup.loadHost())
                .showing(shown)
                .converse(
                    (setup.loadHost().isLocal()
                            ? "Start the generator, from the hellobench folder."
                            : "Start the generator.")
                        + " It was given the loads below as lines of input",
                    Generator.process(setup.launcher().home(), command, rehearsal)
                        .redirectError(errors.toFile())));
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
      throw withLastWords(failure);
    }
  }

  @Override
  public Optional<CpuUse> run(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    trialFolder.on(setup.loadHost()).note(purpose, setup.shownCommand(tool, load, name));
    long startNanos = System.nanoTime();
    Duration before = generator.cpu();
    try {
      String output = generator.run(load);
      CpuUse use = new CpuUse(generator.cpu().minus(before), Durations.since(startNanos));
      trialFolder.save(name, output + "\n");
      return Optional.of(use);
    } catch (TrialFailure failure) {
      throw withLastWords(failure);
    }
  }

  private TrialFailure withLastWords(TrialFailure failure) throws IOException {
    return new TrialFailure(failure.reason() + LoadDriver.ending(CommandOutput.read(errors)));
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
