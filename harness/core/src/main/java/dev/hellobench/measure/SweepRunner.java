package dev.hellobench.measure;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.BottleneckRules;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.OpenLoop;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Loads a warm server at several rates, to find the highest one that meets the p99 limit. */
record SweepRunner(Participant participant, Turns turns, Duration slo) {

  TrialMeasurement sweep(Load load, List<Integer> givenRates) throws IOException, TrialFailure {
    RateSearch search =
        givenRates.isEmpty() ? RateSearch.around(fullSpeed(load)) : RateSearch.over(givenRates);
    TreeMap<Integer, Measurement> measured = new TreeMap<>();
    List<Sweep.Step> steps = new ArrayList<>();
    for (Optional<Integer> rate = search.next(); rate.isPresent(); rate = search.next()) {
      Load paced = load.atRate(rate.get());
      TrialFolder own = participant.folder().within(folderOf(rate.get()));
      Measurement measurement = turns.measureAlone(new Measurer(participant, paced, own, 1));
      measured.put(rate.get(), measurement);
      Sweep.Step step = step(paced, measurement);
      steps.add(step);
      search.learn(step.rate(), step.held());
      participant.checks().awaitQueue();
    }
    steps.sort(Comparator.comparing(Sweep.Step::rate));

    int best = search.highestHeld().orElse(measured.firstKey());
    Measurement measurement = requireNonNull(measured.get(best));
    Optional<Integer> missed = search.lowestMissedAbove();
    Optional<Measurement> shortfall = missed.map(measured::get);
    Bottleneck limiter =
        shortfall.isPresent()
            ? BottleneckRules.ofShortfall(load.atRate(missed.orElseThrow()), shortfall.get())
            : BottleneckRules.of(load.atRate(best), measurement);
    Optional<Message> failure =
        search.highestHeld().isPresent() ? Optional.empty() : Optional.of(noneHeld(steps.get(0)));
    List<Warning> disturbances =
        shortfall.isPresent() && missed.orElseThrow() != best
            ? Diagnosis.disturbances(load, shortfall.get())
            : List.of();
    return new TrialMeasurement(
        load.atRate(best),
        measurement,
        limiter,
        Optional.of(new Sweep(steps)),
        failure,
        disturbances);
  }

  static String folderOf(int rate) {
    return "rate-" + rate;
  }

  /** The warm-up's rates cannot be used, because the server had all cores then. */
  private double fullSpeed(Load load) throws IOException, TrialFailure {
    String name = "full-speed";
    participant
        .driver()
        .run("Find the rate of a closed loop", load.atFullSpeed(), participant.folder(), name);
    participant.checks().awaitQueue();
    return participant.driver().read(participant.folder(), name).okRps();
  }

  private Sweep.Step step(Load load, Measurement measurement) {
    LoadResult result = measurement.load();
    return new Sweep.Step(
        load.rate().orElseThrow(),
        result.okRps(),
        result.higherP99Millis(),
        measurement.cpuMicrosPerRequest(),
        OpenLoop.holdsWithin(slo, load, result));
  }

  private Message noneHeld(Sweep.Step lowest) {
    return Message.of(
        "it held no rate with a p99 within {0} ms. At {1} requests per second, it answered {2} per"
            + " second{3}. Raise --slo, or offer lower rates.",
        slo.toMillis(),
        lowest.rate(),
        Math.round(lowest.okRps()),
        lowest
            .p99Millis()
            .map(p99 -> Message.of(" with a p99 of {0} ms", p99))
            .orElse(Message.verbatim("")));
  }
}
