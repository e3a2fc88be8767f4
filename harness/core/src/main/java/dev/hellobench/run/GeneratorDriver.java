package dev.hellobench.run;

import dev.hellobench.load.Builtin;
import dev.hellobench.load.Generator;
import dev.hellobench.load.LoadTool;
import dev.hellobench.load.ShownLoad;
import dev.hellobench.model.CpuUse;
import dev.hellobench.model.Durations;
import dev.hellobench.model.Load;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Keeps one generator for the whole trial, so that it warms up along with the server. */
final class GeneratorDriver implements LoadDriver {
  // It rehearses while the server starts. The server's warm-up does the rest.
  private static final Duration REHEARSAL = Duration.ofSeconds(1);

  private final TrialSetup setup;
  private final Builtin tool;
  private final Path errors;
  private final Generator generator;

  GeneratorDriver(TrialSetup setup, Builtin tool, Load planned, Workbench bench)
      throws IOException {
    this.setup = setup;
    this.tool = tool;
    this.errors = bench.folder().resolve("generator.err");
    List<String> command = new ArrayList<>(setup.launch(tool));
    command.addAll(tool.options(planned));
    Duration rehearsal = Collections.min(List.of(REHEARSAL, setup.part().timing().warmUpLimit()));
    List<String> shown = new ArrayList<>(setup.launch(tool));
    shown.addAll(tool.shownOptions(new ShownLoad(tool, planned).withPlaceholders()));
    shown.add(Generator.rehearsalOption(rehearsal));
    this.generator =
        new Generator(
            bench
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
  public Optional<CpuUse> run(String purpose, Load load, Workbench bench, String name)
      throws IOException, TrialFailure {
    bench.on(setup.loadHost()).note(purpose, setup.shownCommand(tool, load, name));
    long startNanos = System.nanoTime();
    Duration before = generator.cpu();
    try {
      String output = generator.run(load);
      CpuUse use = new CpuUse(generator.cpu().minus(before), Durations.since(startNanos));
      bench.save(name, output + "\n");
      return Optional.of(use);
    } catch (TrialFailure failure) {
      throw withLastWords(failure);
    }
  }

  private TrialFailure withLastWords(TrialFailure failure) throws IOException {
    return new TrialFailure(failure.reason() + LoadDriver.ending(Output.read(errors)));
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
