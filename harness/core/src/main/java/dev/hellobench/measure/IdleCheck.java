package dev.hellobench.measure;

import dev.hellobench.measure.probe.CpuAccount.Reading;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Tells when a server has finished its work after a load, such as compiling. */
final class IdleCheck {
  static final Duration POLL = Duration.ofMillis(20);
  static final double IDLE_CORES = 0.1;

  private static final Duration SHORTEST_LOOK = Duration.ofMillis(40);
  private static final Duration IDLE_WINDOW = Duration.ofSeconds(1);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

  private final ServerProcess process;
  private final long startNanos = System.nanoTime();
  private Reading latest;
  private boolean over;

  IdleCheck(ServerProcess process) {
    this.process = process;
    this.latest = process.reading();
  }

  static void awaitAll(List<Participant> participants) {
    List<IdleCheck> checks =
        new ArrayList<>(
            participants.stream()
                .filter(Participant::isOk)
                .map(each -> new IdleCheck(each.process()))
                .toList());
    while (!checks.isEmpty()) {
      LockSupport.parkNanos(POLL.toNanos());
      checks.removeIf(IdleCheck::isOver);
    }
  }

  /** What each server uses without any load. It does not matter if there is only one. */
  static Map<Participant, Double> idleCores(List<Participant> participants, int turns) {
    Map<Participant, Double> cores = new HashMap<>();
    if (participants.size() > 1) {
      awaitAll(participants);
      List<Reading> before = participants.stream().map(each -> each.process().reading()).toList();
      // With a single turn, no CPU time is corrected by it, so a rough figure will do.
      LockSupport.parkNanos(IDLE_WINDOW.dividedBy(turns > 1 ? 1 : 4).toNanos());
      for (int index = 0; index < participants.size(); index++) {
        Participant participant = participants.get(index);
        cores.put(
            participant,
            Math.max(0, participant.process().reading().coresSince(before.get(index))));
      }
    }
    return cores;
  }

  /** Whether the server has been seen idle, or has been waited for long enough. */
  boolean isOver() {
    if (!over && Durations.since(latest.nanos()).compareTo(SHORTEST_LOOK) >= 0) {
      Reading now = process.reading();
      over =
          now.coresSince(latest) < IDLE_CORES
              || Durations.since(startNanos).compareTo(LONGEST_WAIT) >= 0;
      latest = now;
    }
    return over;
  }
}
