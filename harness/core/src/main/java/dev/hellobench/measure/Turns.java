package dev.hellobench.measure;

import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.probe.MachineState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;

/** Loads warm servers in turns. In each block, every server has one turn, in a new order. */
record Turns(IdleWait idleWait, Random random) {
  /** One server, in one unbroken turn. */
  Measurement measureAlone(Measurer measurer) throws TrialFailure {
    measure(List.of(measurer), 1, Map.of());
    return measurer.measurement();
  }

  /**
   * Gives each server {@code count} turns. All have the same load.
   *
   * @param idleCores what each server uses without any load
   */
  void measure(List<Measurer> measurers, int count, Map<Participant, Double> idleCores) {
    try {
      MachineState before = awaitIdleMachine(measurers);
      measurers.forEach(each -> each.attempt(Measurer::connect));
      Parallel.aFewAtOnce(measurers, each -> each.attempt(Measurer::startJvmProbes));
      // A server may still be accepting the connections.
      IdleCheck.awaitAll(
          measurers.stream()
              .map(Measurer::participant)
              .filter(each -> !each.setup().timing().warmUpLimit().isZero())
              .toList());

      if (count == 1) {
        // No clock runs during the turns of the others.
        measurers.forEach(each -> takeTurns(List.of(each), 1, Map.of()));
      } else {
        takeTurns(measurers, count, idleCores);
      }

      Parallel.aFewAtOnce(measurers, each -> each.attempt(Measurer::finishJvmProbes));
      measurers.forEach(each -> each.attempt(it -> it.finish(before)));
    } finally {
      measurers.forEach(Measurer::close);
    }
  }

  private void takeTurns(List<Measurer> measurers, int count, Map<Participant, Double> idleCores) {
    measurers.forEach(
        each -> each.attempt(it -> it.startClock(idleCores.getOrDefault(it.participant(), 0.0))));
    List<Measurer> order = new ArrayList<>(measurers);
    for (int block = 1; block <= count; block++) {
      int number = block;
      if (order.size() > 2) {
        Collections.shuffle(order, random);
      } else if (block > 1) {
        // A B B A: a drift hits both alike, and each follows itself as often as the other one.
        Collections.reverse(order);
      }
      order.forEach(each -> each.attempt(it -> it.takeTurn(number, count)));
    }
    measurers.forEach(each -> each.attempt(Measurer::stopClock));
  }

  private MachineState awaitIdleMachine(List<Measurer> measurers) {
    AtomicReference<MachineState> state =
        new AtomicReference<>(new MachineState(Duration.ZERO, Optional.empty(), Optional.empty()));
    Participant first = measurers.get(0).participant();
    boolean reused =
        measurers.stream().allMatch(each -> each.participant().checks().connectionReused());
    first.attempt(
        any ->
            state.set(
                idleWait.await(
                    measurers.get(0).load(), reused, first.setup().timing().warmUpLimit())));
    return requireNonNull(state.get());
  }
}
