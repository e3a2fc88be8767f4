package dev.hellobench.measure;

import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Checks the answers for a load tool that does not. A server may answer one client correctly, but
 * send error pages with status 200 under load. So the built-in generator briefly repeats the load.
 */
public record AnswersUnderLoad(Participant participant) {
  private static final Duration LONGEST = Duration.ofSeconds(3);
  private static final String OUTPUT = "answers";

  public static Duration durationFor(Load load) {
    return Collections.min(
        List.of(load.duration(), LONGEST.plus(load.scenario().expectWait().multipliedBy(2))));
  }

  /** Returns what the generator saw. */
  LoadResult requireRight(Load load, LoadResult measured) throws IOException, TrialFailure {
    TrialSetup setup = participant.setup();
    LoadDriver generator = participant.generator();
    generator.run(
        "Check the answers under the same load",
        load.lasting(durationFor(load)),
        participant.folder(),
        OUTPUT);
    LoadResult checked = generator.read(participant.folder(), OUTPUT);
    Optional<Message> failure =
        Errors.unnoticed(setup.tool().name(), measured, checked, setup.server().expectFaults());
    if (failure.isPresent()) {
      throw new TrialFailure(failure.get());
    }
    return checked;
  }
}
