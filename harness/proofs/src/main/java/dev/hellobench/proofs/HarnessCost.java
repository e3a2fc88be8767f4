package dev.hellobench.proofs;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The CPU time and the wall time that the harness itself used in an unpacked run. */
record HarnessCost(Path folder, List<TrialResult> trials) {
  /** For each trial: the harness and its jstat, in percent of a core while the load ran. */
  List<Double> percentOfACore() {
    return trials.stream()
        .map(result -> result.measurement().orElseThrow())
        .map(
            round ->
                100
                    * round
                        .setting()
                        .orElseThrow()
                        .shareOfWindow(round.machine().orElseThrow().harness()))
        .toList();
  }

  /**
   * For each round but the last: the seconds from the start of its last server until the next round
   * began, without the warm-ups and the loads, divided by its trials.
   */
  List<Double> overheadSeconds() throws IOException {
    List<Double> seconds = new ArrayList<>();
    for (int round = 1; !ofRound(round + 1).isEmpty(); round++) {
      Duration beyond =
          Duration.between(
              Collections.max(clocks(round, "ready")), Collections.min(clocks(round + 1, "began")));
      for (TrialResult result : ofRound(round)) {
        beyond =
            beyond
                .minus(result.warmUp().orElseThrow().took())
                .minus(result.measurement().flatMap(Measurement::setting).orElseThrow().window());
      }
      seconds.add(Durations.inSeconds(beyond) / ofRound(round).size());
    }
    return seconds;
  }

  private List<TrialResult> ofRound(int round) {
    return trials.stream().filter(result -> result.trial().round() == round).toList();
  }

  private List<Instant> clocks(int round, String event) throws IOException {
    List<Instant> times = new ArrayList<>();
    for (TrialResult result : ofRound(round)) {
      times.add(clock(result, event));
    }
    return times;
  }

  private Instant clock(TrialResult result, String event) throws IOException {
    return Files.readAllLines(folder.resolve(result.trial().folder()).resolve("clock.txt")).stream()
        .filter(line -> line.startsWith(event))
        .map(line -> Instant.parse(line.substring(event.length() + 1)))
        .findFirst()
        .orElseThrow();
  }
}
