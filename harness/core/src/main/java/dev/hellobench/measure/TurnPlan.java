package dev.hellobench.measure;

import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Into how many turns a load is cut. The shorter they are, the more of the machine's noise hits all
 * servers alike. But a turn starts and ends with no request under way, and that must not matter.
 */
final class TurnPlan {
  private static final Duration SHORTEST = Duration.ofMillis(25);
  private static final Duration LEAD_IN_TIME = Duration.ofMillis(50);
  private static final int CLOCK_STEPS = 25;
  private static final int QUICKEST_REQUESTS = 50;
  private static final int MEAN_LATENCIES = 15;
  private static final Duration LONGEST_SHORT_WORK = Duration.ofMillis(20);
  private static final int MOST_CONNECTIONS = 10_000;
  private static final String LEAD_IN = "lead-in";

  private TurnPlan() {}

  /** The same for each server. To find out, it may load each of them briefly. */
  static int count(List<Participant> participants) {
    if (participants.size() < 2
        || !canBeOpenAtOnce(participants)
        || !participants.stream().allMatch(TurnPlan::canPause)) {
      return 1;
    }
    participants.forEach(each -> each.attempt(TurnPlan::leadIn));
    return participants.stream()
        .filter(Participant::isOk)
        .mapToInt(
            each ->
                each.sampleLoad()
                    .map(
                        sample -> count(each.load().duration(), each.process().clockStep(), sample))
                    .orElse(1))
        .min()
        .orElse(1);
  }

  /** For one server, which has answered a short load like that {@code sample}. */
  static int count(Duration duration, Duration clockStep, LoadResult sample) {
    // A pause would hide the clients that a server leaves waiting.
    if (sample.detail().orElseThrow().unanswered().count() > 0) {
      return 1;
    }
    double waitMillis = sample.detail().orElseThrow().minMs().orElse(0.0);
    double queueMillis = sample.latency().meanMillis().orElse(0.0);
    Duration forRequests =
        Duration.ofMillis(
            Math.round(Math.max(QUICKEST_REQUESTS * waitMillis, MEAN_LATENCIES * queueMillis)));
    Duration length =
        Collections.max(List.of(SHORTEST, clockStep.multipliedBy(CLOCK_STEPS), forRequests));
    return (int) Math.max(1, duration.dividedBy(length));
  }

  /**
   * Where each server gets a single turn: those that can have it one straight after the other, with
   * the probes started for all at once. A server that leaves a queue would go on working.
   */
  static List<Participant> backToBack(List<Participant> participants) {
    return participants.isEmpty() || !canBeOpenAtOnce(participants)
        ? List.of()
        : participants.stream()
            .filter(each -> canPause(each) && each.load().scenario().waits())
            .filter(each -> each.sampleLoad().filter(LoadResult::isAllAnswered).isPresent())
            .toList();
  }

  /** Each connection takes a local port and a file descriptor of the generator. */
  static boolean canBeOpenAtOnce(List<Participant> participants) {
    TrialSetup setup = participants.get(0).setup();
    long files = setup.loadSetup().host().processes().mostOpenFiles().orElse(Long.MAX_VALUE);
    return (long) participants.size() * setup.workload().connections()
        <= Math.min(MOST_CONNECTIONS, files / 2);
  }

  /** At a fixed rate, a queue that builds up over time is the very thing to see. */
  private static boolean canPause(Participant participant) {
    TrialSetup setup = participant.setup();
    return setup.tool().capabilities().has(Trait.TAKES_TURNS)
        && setup.workload().rate().isEmpty()
        && setup.slo().isEmpty()
        && setup.scenario().hold().isEmpty();
  }

  /**
   * A short load on the server's own cores, which is not counted. Requests that wait could leave a
   * long queue, so for them the last slice of the warm-up has to do.
   */
  private static void leadIn(Participant participant) throws IOException, TrialFailure {
    Load load = participant.load();
    if (load.scenario().waits()
        || participant.checks().loneRequest().orElse(Duration.ZERO).compareTo(LONGEST_SHORT_WORK)
            > 0) {
      return;
    }
    LoadDriver generator = participant.generator();
    generator.run(
        "Try a turn, which is not counted",
        load.lasting(LEAD_IN_TIME),
        participant.folder(),
        LEAD_IN);
    LoadResult result = generator.read(participant.folder(), LEAD_IN);
    participant.folder().archive(LEAD_IN, "warmup");
    participant.sampled(Optional.of(result));
    if (!result.isAllAnswered()) {
      participant.checks().awaitQueue();
    }
  }
}
