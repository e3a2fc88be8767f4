package dev.hellobench.proofs;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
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
   * For each trial but the last: the seconds until the next began, without start, warm-up and load.
   */
  List<Double> overheadSeconds() throws IOException {
    List<TrialResult> results =
        trials.stream().sorted(Comparator.comparing(result -> result.trial().number())).toList();
    List<Double> seconds = new ArrayList<>();
    for (int index = 0; index + 1 < results.size(); index++) {
      TrialResult result = results.get(index);
      if (!result.trial().workload().tool().equals(Workload.BUILT_IN_TOOL)) {
        continue; // Another tool's trial has a second load, which checks the answers.
      }
      Duration beyond =
          Duration.between(clock(result, "ready"), clock(results.get(index + 1), "began"))
              .minus(result.warmUp().orElseThrow().took())
              .minus(result.measurement().flatMap(Measurement::setting).orElseThrow().window());
      seconds.add(Durations.inSeconds(beyond));
    }
    return seconds;
  }

  private Instant clock(TrialResult result, String event) throws IOException {
    return Files.readAllLines(folder.resolve(result.trial().folder()).resolve("clock.txt")).stream()
        .filter(line -> line.startsWith(event))
        .map(line -> Instant.parse(line.substring(event.length() + 1)))
        .findFirst()
        .orElseThrow();
  }
}
