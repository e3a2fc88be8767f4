package dev.hellobench.gate.profile;

import static java.util.Objects.requireNonNull;

import dev.hellobench.gate.PairSetup;
import dev.hellobench.gate.store.PairStacks;
import dev.hellobench.gate.store.PairStacks.Samples;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.probe.profile.Recording;
import dev.hellobench.measure.probe.profile.StackSampler;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Loads both sides once more under a profiler, whose cost must stay out of the verdict. */
public final class PairProfiler implements Lineup.Listener {
  private final StackSampler sampler;
  private final Map<Side, Samples> cpuMicros = new EnumMap<>(Side.class);
  private final Map<Side, Samples> allocatedBytes = new EnumMap<>(Side.class);
  private Optional<Message> failure = Optional.empty();

  public PairProfiler(StackSampler sampler) {
    this.sampler = sampler;
  }

  public PairStacks run(PairSetup setup, TrialFolder trialFolder, IdleWait idleWait)
      throws IOException, TrialFailure {
    if (setup
        .trials()
        .both()
        .anyMatch(trial -> trial.launcher().jdk().version().feature() < sampler.oldestJava())) {
      throw new TrialFailure("it needs Java {0} or newer on both sides.", sampler.oldestJava());
    }
    // Not in turns: the profiler would also sample a server's timers during the other one's turns.
    for (Side side : Side.values()) {
      setup.withJvmFlags(sampler.jvmFlags()).measure(List.of(side), trialFolder, idleWait, this);
      if (failure.isPresent()) {
        throw new TrialFailure(failure.get());
      }
    }
    return new PairStacks(
        Sides.each(side -> requireNonNull(cpuMicros.get(side))),
        Sides.each(side -> requireNonNull(allocatedBytes.get(side))));
  }

  @Override
  public boolean finished(Participant participant) {
    participant.attempt(this::record);
    failure = participant.failure();
    return true;
  }

  private void record(Participant participant) throws IOException, TrialFailure {
    Measurement measurement = participant.measurement();
    long requests = measurement.load().ok();
    if (requests == 0) {
      throw new TrialFailure("a server could not be measured under the profiler.");
    }
    Recording recording =
        sampler.since(
            participant.loadBegan(),
            participant.setup().launcher().jdk(),
            participant.server().handle().pid(),
            participant.entry().trialFolder());
    long samples = recording.runningSamples();
    double micros = sampler.sampledCpu(samples, measurement.server()).toNanos() / 1e3;
    Side side = PairSetup.sideOf(participant);
    cpuMicros.put(
        side,
        new Samples(recording.running(), samples, 1, micros / Math.max(1, samples) / requests));
    allocatedBytes.put(side, allocations(recording, requests));
  }

  private static Samples allocations(Recording recording, long requests) {
    List<Long> weights = recording.allocationWeights();
    double squares = weights.stream().mapToDouble(weight -> (double) weight * weight).sum();
    long bytes = Math.max(1, weights.stream().mapToLong(Long::longValue).sum());
    return new Samples(recording.allocatedBytes(), weights.size(), squares / bytes, 1.0 / requests);
  }
}
