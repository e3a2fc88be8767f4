package dev.hellobench.run;

import dev.hellobench.diagnosis.UnnoticedAnswers;
import dev.hellobench.load.Builtin;
import dev.hellobench.model.Load;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Workbench;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Checks the answers for a tool that does not. A server may answer one client rightly, and give a
 * crowd an error page with status 200. So the built-in generator repeats the load for a short time.
 */
record AnswersUnderLoad(TrialSetup setup, Workbench bench) {
  private static final Duration LONGEST = Duration.ofSeconds(3);
  private static final String OUTPUT = "answers";

  static Duration durationFor(Load load) {
    return Collections.min(
        List.of(load.duration(), LONGEST.plus(load.scenario().expectWait().multipliedBy(2))));
  }

  /** Returns what the generator saw. */
  LoadResult requireRight(Load load, LoadResult measured) throws IOException, TrialFailure {
    try (LoadDriver generator = LoadDriver.start(setup, new Builtin(), bench)) {
      generator.awaitReady();
      generator.run(
          "Check the answers under the same load", load.lasting(durationFor(load)), bench, OUTPUT);
      LoadResult checked = generator.read(bench, OUTPUT);
      Optional<String> failure =
          UnnoticedAnswers.failure(
              setup.tool().name(), measured, checked, setup.server().expectFaults());
      if (failure.isPresent()) {
        throw new TrialFailure(failure.get());
      }
      return checked;
    }
  }
}
