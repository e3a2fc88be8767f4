package dev.hellobench.gate.profile;

import static java.util.Objects.requireNonNull;

import dev.hellobench.gate.PairSetup;
import dev.hellobench.gate.build.SingleJar;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.gate.store.GateProfile;
import dev.hellobench.gate.store.PairStacks;
import dev.hellobench.gate.store.PairStacks.Samples;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.probe.FlightRecorder;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Loads both sides once more under the Flight Recorder, whose cost must stay out of the verdict.
 */
public final class PairProfiler implements Lineup.Listener {
  private final PairSetup setup;
  private final TrialFolder trialFolder;
  private final Map<Side, Recorded> recorded = new EnumMap<>(Side.class);
  private Optional<Message> failure = Optional.empty();

  private record Recorded(FlightRecorder.Recording recording, long requests, Duration userCpu) {
    long runningSamples() {
      return recording.running().values().stream().mapToLong(Long::longValue).sum();
    }

    Samples cpuMicros(double microsPerSample) {
      return new Samples(recording.running(), runningSamples(), 1, microsPerSample / requests);
    }

    Samples allocatedBytes() {
      List<Long> weights = recording.allocationWeights();
      double squares = weights.stream().mapToDouble(weight -> Math.pow(weight, 2)).sum();
      long bytes = Math.max(1, weights.stream().mapToLong(Long::longValue).sum());
      return new Samples(
          recording.allocatedBytes(), weights.size(), squares / bytes, 1.0 / requests);
    }
  }

  public PairProfiler(PairSetup setup, TrialFolder trialFolder) {
    this.setup = setup.withJvmFlags(FlightRecorder.jvmFlags(/* withAllocations= */ true));
    this.trialFolder = trialFolder;
  }

  /** Saves the stacks in that subfolder of the gate. */
  public GateProfile run(IdleWait idleWait, GateFolder gate, String subfolder) throws IOException {
    if (setup
        .trials()
        .both()
        .anyMatch(
            trial -> trial.launcher().jdk().version().feature() < FlightRecorder.OLDEST_JAVA)) {
      return GateProfile.missing(
          Message.of("it needs Java {0} or newer on both sides.", FlightRecorder.OLDEST_JAVA));
    }
    // Not in turns: the recorder would also sample a server's timers during the other one's turns.
    for (Side side : Side.values()) {
      setup.measure(List.of(side), trialFolder, idleWait, this);
      if (failure.isPresent()) {
        return GateProfile.missing(failure.get());
      }
    }
    Sides<Recorded> sides = Sides.each(side -> requireNonNull(recorded.get(side)));
    double micros = microsPerSample(sides);
    PairStacks stacks =
        new PairStacks(
            sides.map(side -> side.cpuMicros(micros)), sides.map(Recorded::allocatedBytes));
    gate.save(subfolder, stacks);
    MethodGains gains = new MethodGains(SingleJar.ownMainClass(setup.jars().candidate().file()));
    return new GateProfile(
        Optional.of(subfolder),
        Optional.empty(),
        gains.largest(stacks.cpuMicros()),
        gains.largest(stacks.allocatedBytes()));
  }

  /** The recorder also samples threads that wait for a core, so its period can be too much. */
  private static double microsPerSample(Sides<Recorded> sides) {
    double userNanos = sides.both().mapToLong(side -> side.userCpu().toNanos()).sum();
    long samples = Math.max(1, sides.both().mapToLong(Recorded::runningSamples).sum());
    return Math.min((double) FlightRecorder.PERIOD.toNanos(), userNanos / samples) / 1e3;
  }

  @Override
  public boolean finished(Participant participant) {
    participant.attempt(this::record);
    failure = failure.or(participant::failure);
    return failure.isEmpty();
  }

  private void record(Participant participant) throws IOException, TrialFailure {
    Measurement measurement = participant.measurement();
    if (measurement.load().ok() == 0 || measurement.server().isEmpty()) {
      throw new TrialFailure("a server could not be measured under the Flight Recorder.");
    }
    FlightRecorder recorder =
        new FlightRecorder(participant.setup().launcher().jdk(), participant.entry().trialFolder());
    recorded.put(
        PairSetup.sideOf(participant),
        new Recorded(
            recorder.since(participant.loadBegan(), participant.server().handle().pid()),
            measurement.load().ok(),
            measurement.server().get().userCpu()));
  }
}
