package dev.hellobench.measure;

import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/**
 * Warms servers up in rotation: while the JIT compiler of one is at work, another is loaded. Some
 * servers need ten times longer than others, so a fixed time would be wasteful or unfair.
 */
final class WarmUpRunner {
  private static final String PURPOSE = "Warm up; repeated until the server has settled";

  /** The one that was loaded longest ago comes first. */
  private final List<WarmUpProgress> open;

  private WarmUpRunner(List<WarmUpProgress> all) {
    this.open = new ArrayList<>(all);
  }

  static void warmUp(List<Participant> participants) {
    List<WarmUpProgress> all = new CopyOnWriteArrayList<>();
    Parallel.aFewAtOnce(
        participants.stream()
            .filter(each -> !each.setup().timing().warmUpLimit().isZero())
            .toList(),
        each ->
            each.attempt(
                participant -> {
                  participant.instance().unpin(participant.folder());
                  all.add(WarmUpProgress.of(participant, participants.size()));
                }));
    run(all);
  }

  static void run(List<WarmUpProgress> all) {
    try {
      new WarmUpRunner(all).rotate();
    } finally {
      all.forEach(WarmUpProgress::close);
    }
  }

  private void rotate() {
    while (!open.isEmpty()) {
      open.forEach(each -> each.participant().attempt(any -> each.review()));
      open.removeIf(WarmUpProgress::isDone);
      List<WarmUpProgress> ready = open.stream().filter(each -> !each.isPaused()).toList();
      if (ready.isEmpty()) {
        LockSupport.parkNanos(IdleCheck.POLL.toNanos());
        open.forEach(each -> each.charge(IdleCheck.POLL.dividedBy(open.size())));
      } else {
        load(together(ready));
      }
    }
  }

  /** Requests that wait need little CPU, so several servers can have them at the same time. */
  private static List<WarmUpProgress> together(List<WarmUpProgress> ready) {
    WarmUpProgress first = ready.get(0);
    List<WarmUpProgress> alike =
        ready.stream().filter(each -> each.driver().equals(first.driver())).toList();
    boolean possible =
        first.driver().tool().capabilities().has(Trait.TAKES_TURNS)
            && alike.stream().allMatch(each -> each.nextSlice().load().scenario().waits())
            && TurnPlan.canBeOpenAtOnce(alike.stream().map(WarmUpProgress::participant).toList());
    return possible ? alike : List.of(first);
  }

  private void load(List<WarmUpProgress> batch) {
    long startNanos = System.nanoTime();
    List<LoadDriver.Job> jobs = batch.stream().map(WarmUpProgress::nextSlice).toList();
    WarmUpProgress first = batch.get(0);
    first.participant().attempt(any -> first.driver().runAll(PURPOSE, jobs, WarmUpProgress.OUTPUT));
    // If the tool has failed, each of the others finds that out with its own next slice.
    if (first.participant().isOk()) {
      Parallel.all(
          batch, each -> each.participant().attempt(any -> each.loaded(batch.size() == 1)));
      // The time by which they slow each other down must not use up their limits.
      Duration took =
          batch.size() == 1 ? Durations.since(startNanos) : jobs.get(0).load().duration();
      batch.forEach(each -> each.charge(took));
      open.removeAll(batch);
      open.addAll(batch);
    }
  }
}
