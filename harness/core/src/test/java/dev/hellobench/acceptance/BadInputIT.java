package dev.hellobench.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Suite files and run folders that are too large, or made to mislead. */
@SideBySide
class BadInputIT {
  @TempDir Path folder;

  private static String numbers(int count, String each) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(each::formatted)
        .collect(joining(", ", "[", "]"));
  }

  static Stream<Arguments> beyondALimit() {
    String doubling =
        IntStream.range(0, 16)
            .mapToObj(level -> "k%d: &a%1$d [*a%d, *a%2$d, *a%2$d]\n".formatted(level + 1, level))
            .collect(joining());
    return Stream.of(
        Arguments.of("over 1 MB", "# padding\n".repeat(200_000)),
        Arguments.of("nested too deeply", "servers: " + "[".repeat(500_000)),
        Arguments.of("nested too deeply", "servers: &loop [*loop]"),
        Arguments.of("aliases are expanded", "k0: &a0 [x]\n" + doubling),
        Arguments.of("over 64 KB", "description: " + "x".repeat(900_000)),
        Arguments.of("over 1000 items", "connections: " + numbers(50_000, "%d")),
        Arguments.of(
            "the limit is 100000",
            "rounds: 1000\nconnections: "
                + numbers(1000, "%d")
                + "\nrates: "
                + numbers(1000, "%d")),
        Arguments.of(
            "JVMs, and the limit", "jdks: [17, 21, 25]\nflags: " + numbers(1000, "{name: f%d}")));
  }

  /** The memory is capped by the JVM, and the time by {@link Execution#PATIENCE}. */
  @ParameterizedTest(name = "{0}")
  @MethodSource("beyondALimit")
  @Tag("slow")
  void aSuiteBeyondALimitIsRefusedInOneLineWithLittleMemory(String limit, String text)
      throws Exception {
    ProcessBuilder command = new SuiteRun(folder).command(text, "");
    command.command().add(1, "-Xmx48m");

    Execution.Ended ended = Execution.run(command);

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err().lines()).singleElement().asString().contains(limit).hasSizeLessThan(300);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aDryRunShowsASuitesCommandUndisguisedAndDoesNotRunIt() throws Exception {
    Execution.Ended ended =
        new SuiteRun(folder)
            .run("servers: [{name: mine, command: \"touch ran #\\e[2K\\rharmless\"}]", "--dry-run");

    assertThat(ended.out()).contains("touch ran #<U+001B>[2K<U+000D>harmless");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
  @Tag("slow")
  void reportAndCompareRunNothingAndStayInsideTheFolder() throws Exception {
    Path run = folder.resolve("run");
    Folders.copy(Path.of("src/test/resources/format-5"), run);
    Path outside = Files.writeString(folder.resolve("outside.txt"), "1.0 777777 7 a secret");
    Path trial = run.resolve(RunFolder.open(run).read().results().get(0).trial().folder());
    for (Path link :
        List.of(
            trial.resolve("server.log"),
            trial.resolve("process.txt"),
            run.resolve("summary.md"),
            run.resolve("summary.csv.partial"))) {
      Files.deleteIfExists(link);
      Files.createSymbolicLink(link, outside);
    }
    assertThat(run.resolve("run.json")).content().contains("touch ran");

    assertThat(Execution.run(Execution.hellobench(folder, "report", "run")).exitCode()).isZero();
    assertThat(Execution.run(Execution.hellobench(folder, "compare", "run", "run")).exitCode())
        .isZero();

    assertThat(folder.resolve("ran")).doesNotExist();
    assertThat(outside).hasContent("1.0 777777 7 a secret");
    assertThat(run.resolve("report.html")).content().doesNotContain("a secret");
    assertThat(Footprint.in(trial).threads()).isEmpty();
  }
}
