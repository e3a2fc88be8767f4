package dev.hellobench.measure.diagnosis;

import dev.hellobench.host.process.CpuUse;
import dev.hellobench.measure.diagnosis.BottleneckRules.Saturation;
import dev.hellobench.measure.diagnosis.Warning.Kind;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.probe.ServiceUse;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules that judge one measured trial. */
public final class Diagnosis {
  private static final double NOISY_SHARE = 0.1;
  private static final int STAGGER_OF_ONE_IN = 20;

  /** A handshake costs about ten kept-alive requests, so one in this many costs 5%. */
  private static final int REQUESTS_THAT_HIDE_A_HANDSHAKE = 200;

  private Diagnosis() {}

  /** Why this load's figures are not valid, if they are not. */
  public static Optional<Message> failure(LoadResult load, boolean expectFaults) {
    if (load.attempted() == 0 || (load.reportedRps() == 0 && load.unsuccessful() == 0)) {
      return Optional.of(
          Message.of("no request was answered in the measured time. Give a longer --duration."));
    }
    if (Errors.areTooMany(load) && !expectFaults) {
      return Optional.of(
          Message.of(
              "{0}% of the requests failed ({1}). To measure it anyway, give the server"
                  + " 'expect_faults: true' in a suite.",
              Errors.percent(load), Errors.counts(load)));
    }
    return Optional.empty();
  }

  /** Whether the answers that arrived were right, except for the 1% that any trial may have. */
  public static boolean onlyConnectionsFailed(LoadResult load) {
    return load.ok() > 0
        && 100.0 * Errors.wrongAnswers(load) <= Errors.MAX_PERCENT * load.attempted();
  }

  /** The same, if 502, 503 and 504 do not count as wrong. */
  public static boolean onlyOverloaded(LoadResult load) {
    long wrong =
        Errors.wrongAnswers(load) - load.detail().map(LoadDetail::overloadAnswers).orElse(0L);
    return load.ok() > 0 && 100.0 * wrong <= Errors.MAX_PERCENT * load.attempted();
  }

  /** The warnings that any load can have, also one on a server that we did not start. */
  public static List<Warning> warnings(Load load, Measurement measurement) {
    LoadResult result = measurement.load();
    boolean toolSaturated = Saturation.of(load, measurement).toolIsTheLimit();
    if (measurement.phasesResult().isPresent()) {
      // Errors and queues are what phases are meant to show.
      return Stream.of(
              measurement.phasesResult().get().limitWarning(),
              OpenLoop.warning(load, result, toolSaturated)
                  .filter(warning -> warning.kind() == Kind.FELL_BEHIND),
              noise(measurement),
              ports(load, measurement))
          .flatMap(Optional::stream)
          .toList();
    }
    return Stream.of(
            Errors.warning(result),
            Starvation.warning(load, measurement),
            Errors.timeoutsLeftOut(result),
            when(toolSaturated && load.rate().isEmpty(), Kind.TOOL_SATURATED),
            OpenLoop.warning(load, result, toolSaturated),
            reconnects(load, result).filter(any -> measurement.connectionsReused()),
            noise(measurement),
            ports(load, measurement))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The warnings about the machine, which can be why a rate was missed. */
  public static List<Warning> disturbances(Load load, Measurement measurement) {
    return Stream.concat(noise(measurement).stream(), ports(load, measurement).stream()).toList();
  }

  /** For a load from several hosts, which JMeter starts one after another. */
  public static Optional<Warning> stagger(Load load, Measurement measurement) {
    return measurement
        .setting()
        .map(setting -> setting.window().minus(load.duration()))
        .filter(excess -> excess.compareTo(load.duration().dividedBy(STAGGER_OF_ONE_IN)) > 0)
        .map(excess -> Numbers.brief(Durations.inSeconds(excess)))
        .map(seconds -> Kind.STAGGERED.with(Map.of("seconds", seconds)));
  }

  /** All the warnings of a trial. */
  public static List<Warning> warnings(
      Load load,
      Measurement measurement,
      WarmUp warmUp,
      Duration warmUpLimit,
      Optional<Message> expectedFault) {
    List<Warning> warnings = new ArrayList<>(warnings(load, measurement));
    expectedFault.ifPresent(
        fault -> warnings.add(Kind.EXPECTED_FAULT.with(Map.of("fault", fault))));
    if (warmUp.outcome() == WarmUp.Outcome.CUT_SHORT) {
      warnings.add(Kind.NOT_WARMED_UP.with(Map.of("limit", Durations.approximately(warmUpLimit))));
    }
    when(measurement.gc().isEmpty(), Kind.NO_JSTAT).ifPresent(warnings::add);
    return warnings;
  }

  /**
   * For a server that keeps connections alive: whether it ends them early all the same. Only the
   * built-in generator counts the connections that it opens.
   */
  public static Optional<Warning> reconnects(Load load, LoadResult result) {
    long tolerated =
        Math.max(load.connections() + 10, result.completed() / REQUESTS_THAT_HIDE_A_HANDSHAKE);
    return result
        .detail()
        .map(LoadDetail::connectionsOpened)
        .filter(opened -> opened - load.connections() - result.unsuccessful() > tolerated)
        .map(opened -> Math.max(1, Math.round((double) result.completed() / opened)))
        .map(requests -> Kind.KEEP_ALIVE_DIFFERS.with(Map.of("requests", requests)));
  }

  private static Optional<Warning> noise(Measurement measurement) {
    if (measurement.server().isEmpty() || measurement.tool().isEmpty()) {
      return Optional.empty();
    }
    CpuUse tool = measurement.tool().get();
    // Linux may sample the cores at each tick. An open loop that is in step with the ticks then
    // seems to fill its core.
    boolean paced = measurement.load().detail().flatMap(LoadDetail::offeredRps).isPresent();
    Duration ofTool = paced ? Collections.max(List.of(tool.cpu(), tool.elapsed())) : tool.cpu();
    Duration ours =
        measurement.serviceUses().stream()
            .map(ServiceUse::cpu)
            .reduce(measurement.server().get().cpu().plus(ofTool), Duration::plus);
    return measurement
        .machine()
        .map(machine -> machine.othersShare(ours))
        .filter(share -> share >= NOISY_SHARE)
        .map(share -> Kind.NOISY_MACHINE.with(Map.of("percent", Numbers.percent(share))));
  }

  private static Optional<Warning> ports(Load load, Measurement measurement) {
    return measurement
        .surroundings()
        .flatMap(MachineState::ports)
        .filter(ports -> !ports.suffices(load.connections(), measurement.connectionsReused()))
        .map(
            ports ->
                load.connections() > ports.all()
                    ? Map.of("connections", load.connections(), "all", ports.all())
                    : Map.of("free", ports.free(), "all", ports.all()))
        .map(Kind.FEW_PORTS::with);
  }

  private static Optional<Warning> when(boolean condition, Kind kind) {
    return condition ? Optional.of(new Warning(kind, Map.of())) : Optional.empty();
  }
}
