package dev.hellobench.measure;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.http.Hold;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.probe.HeldMemory;
import dev.hellobench.measure.probe.StartUp;
import dev.hellobench.measure.probe.gc.LiveHeap;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Leaves more and more requests waiting in a server, and reads its memory at each count. Then it
 * times the start of a fresh process.
 */
public record HoldRunner(Participant participant, Hold hold) {
  /**
   * With these flags, the heap and the JIT compiler's memory can be taken out of the resident size.
   */
  public static final List<String> JVM_FLAGS =
      List.of("-XX:+AlwaysPreTouch", "-XX:NativeMemoryTracking=summary");

  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private static final int FILES_BESIDE_CONNECTIONS = 200;
  private static final String TABLE = "held";

  TrialMeasurement measure() throws IOException, TrialFailure {
    participant.turnBegins(Instant.now());
    HeldMemory memory;
    try {
      memory = readAtEachCount();
    } finally {
      participant.stopServer(); // Its requests would go on waiting.
      hold(0);
    }
    return new TrialMeasurement(
        participant.load(),
        Measurement.ofHeld(memory, timeAStart()),
        new Bottleneck(Bottleneck.Kind.UNKNOWN, Map.of()),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }

  private HeldMemory readAtEachCount() throws IOException, TrialFailure {
    participant.folder().append(TABLE, "Asked Waiting Answers LiveHeapKB OutsideHeapKB FirstError");
    List<HeldMemory.Reading> readings = new ArrayList<>();

    for (int count : possibleCounts()) {
      hold(count);
      IdleCheck.awaitAll(List.of(participant));
      boolean answers =
          participant
              .checks()
              .answersWithin(PATIENCE.plus(participant.load().scenario().expectWait()));
      Optional<LiveHeap> heap =
          LiveHeap.of(participant.process().jstat(participant.folder()).orElseThrow());
      Optional<HeldMemory.Reading> reading = heap.flatMap(known -> reading(count, known));
      LoadDriver.Held held = hold(count);
      save(count, held, answers, reading);
      boolean copes = answers && held.firstError().isEmpty();
      if (participant.ranOutOfMemory() || (!copes && heap.filter(LiveHeap::isFull).isPresent())) {
        return new HeldMemory(readings, Optional.of(count), /* heapFull= */ true);
      }
      participant.server().requireAlive();
      requireStillWaiting(held, readings.isEmpty());
      if (!copes) {
        return new HeldMemory(readings, Optional.of(count), /* heapFull= */ false);
      }
      readings.add(
          reading.orElseThrow(
              () ->
                  new TrialFailure(
                      "jstat could not read the server's heap. Use a full JDK, without"
                          + " -XX:-UsePerfData.")));
    }
    return new HeldMemory(readings, Optional.empty(), /* heapFull= */ false);
  }

  /** The machine's limit on open files must not be taken for the server's. */
  private List<Integer> possibleCounts() {
    long files =
        participant.setup().hosts().stream()
            .flatMap(host -> host.processes().mostOpenFiles().stream())
            .min(Long::compare)
            .orElse(Long.MAX_VALUE);
    return hold.counts().stream()
        .filter(count -> count + FILES_BESIDE_CONNECTIONS <= files)
        .toList();
  }

  /**
   * A server may refuse requests beyond its limit. But a success means that the wait was too short.
   */
  private void requireStillWaiting(LoadDriver.Held held, boolean isFirstCount) throws TrialFailure {
    String error = held.firstError();
    if (error.matches("HTTP/1.. 2..")
        || (isFirstCount && error.startsWith("HTTP/"))
        || FailureCause.isLimitOfTheMachine(error)) {
      throw new TrialFailure(
          "a request for {0} did not stay waiting ({1}). Give 'hold' a path that waits for a"
              + " minute.",
          hold.path(), error);
    }
  }

  private Optional<HeldMemory.Reading> reading(int count, LiveHeap heap) {
    return participant
        .instance()
        .sample()
        .map(
            process ->
                new HeldMemory.Reading(
                    count,
                    heap.usedBytes(),
                    heap.committedBytes(),
                    process.residentBytes() - heap.committedBytes() - heap.compilerBytes()));
  }

  private void save(
      int count, LoadDriver.Held held, boolean answers, Optional<HeldMemory.Reading> reading)
      throws IOException {
    String kilobytes =
        reading
            .map(known -> known.liveHeapBytes() / 1024 + " " + known.outsideHeapBytes() / 1024)
            .orElse("- -");
    participant
        .folder()
        .append(
            TABLE,
            String.join(
                    " ", count + " " + held.waiting() + " " + answers, kilobytes, held.firstError())
                .strip());
  }

  private LoadDriver.Held hold(int count) throws IOException, TrialFailure {
    Load load = participant.load();
    return participant
        .generator()
        .hold(load.asking(load.scenario().at(hold.path())), count, participant.folder());
  }

  /** The first process started beside others, and had to touch its whole heap. */
  private Optional<StartUp> timeAStart() throws IOException, TrialFailure {
    Participant fresh =
        participant.another(
            participant.setup().withoutJvmFlags(JVM_FLAGS),
            participant.folder().within("start-up"));
    try {
      fresh.start(Optional.empty(), /* alone= */ true);
      return fresh.startUp();
    } finally {
      fresh.stopServer();
    }
  }
}
