package dev.hellobench.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Host;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.Jdk;
import dev.hellobench.measure.Jvm;
import dev.hellobench.report.Doubts;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.FakeRun;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JdkChoiceTest {
  @TempDir Path folder;

  private static Jdk jdk(int feature) {
    return new Jdk(
        Path.of("jdk" + feature), new JavaVersion(feature, feature + ".0", ""), Host.local());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "21 | 17 25 | JDK 17; JDK 25 | ''",
        "17 | 17    | JDK 17         | JDK 25 is not installed, and is left out.",
        "21 | 25    | JDK 21; JDK 25 | JDK 21 stands in for JDK 17, which is not installed."
      })
  void theRunsOwnJdkStandsInForOneThatIsMissing(int own, String others, String used, String said)
      throws Exception {
    Map<Integer, Jdk> installed = new HashMap<>(Map.of(own, jdk(own)));
    Stream.of(others.split(" "))
        .map(Integer::valueOf)
        .forEach(feature -> installed.put(feature, jdk(feature)));

    Plan plan =
        new JdkChoice(jdk(own), installed)
            .applyTo(FakeRun.plan(folder, "jdks: [17, 25]", Preset.QUICK));

    assertThat(plan.parts().get(0).jvms().stream().map(Jvm::describe).collect(joining("; ")))
        .isEqualTo(used);
    assertThat(plan.substitutions().stream().map(Doubts::substitution).collect(joining()))
        .isEqualTo(said);
  }
}
