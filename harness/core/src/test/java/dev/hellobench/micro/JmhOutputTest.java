package dev.hellobench.micro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.measure.TrialFailure;
import dev.hellobench.micro.MicroResult.Fork;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

class JmhOutputTest {
  private static final MicroTiming TWO_BY_TWO = new MicroTiming(2, 1, 2, Duration.ofMillis(100));

  private static String captured() throws IOException {
    return Files.readString(Path.of("src/test/resources/jmh/two-forks.json"));
  }

  private static String withoutFirstOf(String pointer) throws IOException {
    JsonNode json = Json.MAPPER.readTree(captured());
    ((ArrayNode) json.at(pointer)).remove(0);
    return json.toString();
  }

  private static void assertFork(Fork fork, double wall, double cpu, double bytes) {
    assertThat(fork.wallMicros()).isCloseTo(wall, within(0.001));
    assertThat(fork.cpuMicros().orElseThrow()).isCloseTo(cpu, within(0.001));
    assertThat(fork.allocatedBytes().orElseThrow()).isCloseTo(bytes, within(0.001));
  }

  @Test
  void eachForkIsTheMeanOfItsOwnIterations() throws Exception {
    List<Fork> forks = JmhOutput.forks(captured(), TWO_BY_TWO);

    assertThat(forks).hasSize(2);
    assertFork(forks.get(0), 181.807, 85.638, 159.571);
    assertFork(forks.get(1), 91.193, 48.940, 173.134);
  }

  @Test
  void aFigureThatTheProfilerLeftOutIsMissing() throws Exception {
    List<Fork> forks = JmhOutput.forks(captured().replace("process.alloc", "other"), TWO_BY_TWO);

    assertThat(forks).allMatch(fork -> fork.allocatedBytes().isEmpty());
    assertThat(forks).allMatch(fork -> fork.cpuMicros().isPresent());
  }

  @Test
  void aFigureFromOnlySomeIterationsIsMissing() throws Exception {
    List<Fork> forks =
        JmhOutput.forks(withoutFirstOf("/0/secondaryMetrics/process.cpu/rawData/0"), TWO_BY_TWO);

    assertThat(forks).map(fork -> fork.cpuMicros().isPresent()).containsExactly(false, true);
  }

  @Test
  void aForkThatIsNotThereFailsTheBenchmark() {
    assertThatThrownBy(
            () -> JmhOutput.forks(withoutFirstOf("/0/primaryMetric/rawData"), TWO_BY_TWO))
        .hasMessageContaining("did not finish");
  }

  @Test
  void anotherUnitIsNotTakenForMicroseconds() {
    assertThatThrownBy(() -> JmhOutput.forks(captured().replace("us/op", "ops/s"), TWO_BY_TWO))
        .hasMessageContaining("did not report us/op");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[]", "[{", "{\"a\": 1}"})
  void aResultThatIsNoneFailsTheBenchmark(String json) {
    assertThatThrownBy(() -> JmhOutput.forks(json, TWO_BY_TWO)).isInstanceOf(TrialFailure.class);
  }

  @Test
  void theComplaintIsTheFirstThingThrown() {
    String output =
        """
        # VM options: -XX:+ExitOnOutOfMemoryError
        # Warmup Iteration   1: <failure>

        java.lang.IllegalStateException: Virtual threads need Java 21. Use a newer JDK.
        Exception in thread "main" org.openjdk.jmh.runner.RunnerException: Benchmark caught it
        """;

    assertThat(JmhOutput.complaint(output).english())
        .isEqualTo(
            "java.lang.IllegalStateException: Virtual threads need Java 21. Use a newer JDK.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1, 1", "1e999, 1", "1e308, 1e308"})
  void aTimeThatCannotBeFailsTheBenchmark(String times) {
    String json = "[{'primaryMetric': {'scoreUnit': 'us/op', 'rawData': [[1, 1], [%s]]}}]";
    assertThatThrownBy(() -> JmhOutput.forks(json.replace('\'', '"').formatted(times), TWO_BY_TWO))
        .isInstanceOf(TrialFailure.class);
  }

  @Test
  @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void anEndlessWordDoesNotHideTheComplaint() {
    String output = "a.".repeat(20_000) + "a".repeat(200_000) + "\njava.lang.Error: no";
    assertThat(JmhOutput.complaint(output).english()).startsWith("java.lang.Error: no");
  }
}
