package dev.hellobench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.RunProgress;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.Plan.Pass;
import dev.hellobench.testing.Examples;
import dev.hellobench.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  private final Plan plan = Examples.plan(Preset.QUICK, "a", "b");
  private final Schedule schedule = new Schedule(withFreeMemory(Long.MAX_VALUE));

  private RunSetup withFreeMemory(long bytes) {
    return new RunSetup(
        plan,
        new ServerLauncher(
            Path.of(""), Jdk.current(), List.of(), Optional.empty(), Address.LOOPBACK),
        Map.of("wrk", Path.of("wrk"), "sb", Path.of("sb"), "builtin", Path.of("generator.jar")),
        Map.of(),
        List.of(Host.local()),
        bytes,
        Map.of(),
        false);
  }

  private void eachTrialTakes(Duration time) {
    schedule.learn(plan.firstRound(), time.multipliedBy(2));
  }

  @Test
  void sbIsSkippedIfItsMemoryIsNotFree() {
    Workload bySb =
        new Workload("hello", "sb", 40, Optional.empty(), Optional.empty(), Optional.empty());
    assertThat(withFreeMemory(3L << 30).toolObstacle(bySb)).isEmpty();
    assertThat(withFreeMemory(2L << 30).toolObstacle(bySb).orElseThrow().english())
        .contains("MB are free");
  }

  @Test
  void allRoundsAreTakenIfTheyFit() {
    eachTrialTakes(Duration.ofSeconds(10));
    assertThat(schedule.whole()).isEqualTo(new Schedule.Outlook(6, Duration.ofMinutes(1)));
    assertThat(schedule.from(1, Duration.ofSeconds(20)))
        .isEqualTo(new Schedule.Outlook(4, Duration.ofSeconds(40)));
  }

  @Test
  void aRoundThatWouldOverrunTheBudgetIsLeftOutWhole() {
    eachTrialTakes(Duration.ofMinutes(2));
    assertThat(schedule.whole()).isEqualTo(new Schedule.Outlook(4, Duration.ofMinutes(8)));
  }

  private void resumeAfter(int trials, int passes, Integer... leftOut) {
    schedule.resumeAfter(
        plan.passes().stream()
            .flatMap(pass -> pass.trials().stream())
            .limit(trials)
            .map(trial -> TrialResult.failed(trial, Message.of("any"), List.of()))
            .toList(),
        new RunProgress(Duration.ZERO, passes, List.of(leftOut)));
  }

  @Test
  void aResumedRunRepeatsATrialThatFailedOnlyBecauseAHostWasLost() {
    Pass first = plan.passes().get(0);
    schedule.resumeAfter(
        List.of(
            TrialResult.failed(first.trials().get(0), Message.of("the server crashed"), List.of()),
            TrialResult.failed(first.trials().get(1), Message.of("any"), List.of())
                .causedBy(TrialResult.MachineFault.HOST_LOST)),
        new RunProgress(Duration.ZERO, 1, List.of()));

    assertThat(schedule.due(0, Duration.ZERO)).containsExactly(first.trials().get(1));
  }

  @Test
  void aResumedRunFinishesTheRoundThatItBeganEvenBeyondItsBudget() {
    resumeAfter(3, 1);

    assertThat(dueAfterAnHour()).extracting(Trial::number).containsExactly(4);
  }

  @Test
  void aResumedRunDoesNotTakeTheRoundsThatItHadLeftOut() {
    eachTrialTakes(Duration.ofSeconds(1));
    resumeAfter(4, 3, 5);

    assertThat(schedule.whole().trials()).isZero();
  }

  @Test
  void aRoundWhoseResultsWereDeletedIsTakenAgainEvenBeyondTheBudget() {
    resumeAfter(2, 3, 5);

    assertThat(dueAfterAnHour()).extracting(Trial::number).containsExactly(3, 4);
  }

  @Test
  void theFirstRoundIsTakenWhateverItCosts() {
    eachTrialTakes(Duration.ofHours(1));
    assertThat(schedule.whole().trials()).isEqualTo(2);
  }

  private Stream<Trial> dueAfterAnHour() {
    return IntStream.range(0, schedule.stages().size())
        .boxed()
        .flatMap(stage -> schedule.due(stage, Duration.ofHours(1)).stream());
  }
}
