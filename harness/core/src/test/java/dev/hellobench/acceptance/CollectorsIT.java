package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FixedPorts;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The suites collectors and gateway, and the files that a JVM writes. */
@SideBySide
@Tag("slow")
class CollectorsIT {
  @TempDir Path folder;

  private Execution.Ended run(String arguments) throws IOException {
    Execution.Ended ended =
        Execution.run(
            Execution.hellobench(
                folder,
                ("run " + arguments + " --preset smoke --no-pin --connections 4 --out out")
                    .split(" ")));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    return ended;
  }

  private List<Path> filesNamed(String path) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.endsWith(path)).toList();
    }
  }

  @Test
  void eachCollectorHasItsPausesFromALogThatImportReadsAlike() throws IOException {
    Needs.jdk8();

    run("collectors --collector cms,zgc,shenandoah --heap 128m");

    SuiteRun suite = new SuiteRun(folder);
    assertThat(suite.rows())
        .extracting(row -> row.get("collector") + " " + row.get("jdk") + " " + row.get("heap"))
        .containsExactly("cms 8 128m", "zgc  128m", "shenandoah  128m");
    for (TrialResult result : suite.stored().results()) {
      GcActivity live = result.measurement().orElseThrow().gc().orElseThrow();
      JsonNode imported =
          Json.MAPPER.readTree(
              Execution.run(
                      Execution.hellobench(
                          folder, "import", "--json", "out/" + result.trial().folder() + "/gc.log"))
                  .out());

      assertThat(imported.get("tool").asString()).isEqualTo("gclog");
      assertThat(imported.get("gc_pauses").asLong())
          .isPositive()
          .isEqualTo(live.pauses().orElseThrow());
      assertThat(imported.get("max_ms").asDouble())
          .isCloseTo(live.logged().orElseThrow().longestMillis().orElseThrow(), within(1e-6));
    }
    String markdown = Files.readString(folder.resolve("out/summary.md"));
    assertThat(markdown)
        .containsSubsequence(
            "Suite collectors: Which",
            "Pauses: ",
            "| CMS on JDK 8",
            "| ZGC",
            "-heap-128m.svg",
            "## Conditions",
            "## Commands and output",
            "-XX:+UseZGC",
            "\"ok_rps\":")
        .doesNotContain("## hello: builtin, 4 connections, ZGC", Execution.HOME + "/servers");
  }

  @Test
  void aSmallerHeapAndTheFilesOfAJvmNeedNoMoreFlags() throws IOException {
    run(
        "--servers single-thread --scenario hello --jvm-arg=-Xmx128m"
            + " --jvm-arg=-Xlog:gc+heap+exit:file=gc.log");

    // That line is written only when the JVM exits.
    assertThat(filesNamed("server/gc.log"))
        .singleElement()
        .satisfies(log -> assertThat(log).content().contains("PSYoungGen"));
    assertThat(filesNamed("gc.log")).hasSize(2);
    assertThat(Execution.HOME.resolve("gc.log")).doesNotExist();
  }

  @Test
  void aGatewayAddsCpuTimeAndOneThatAnswersByItselfIsFoundOut() throws IOException {
    Files.writeString(
        folder.resolve("FixedPool.java"),
        Files.readString(Execution.HOME.resolve("servers/textbook/FixedPool.java"))
            .replace("8803", Integer.toString(FixedPorts.next())));

    Execution.Ended ended =
        run("gateway --add fake=FixedPool.java --backend-port " + FixedPorts.next());

    SuiteRun suite = new SuiteRun(folder);
    Map<String, String> gateway = suite.row("textbook-gateway", "hello");
    assertThat(gateway.get("added_cpu_us_per_request"))
        .isNotEmpty()
        .isEqualTo(gateway.get("cpu_us_per_request"));
    assertThat(Csv.number(gateway, "added_p50_ms"))
        .isCloseTo(
            Csv.number(gateway, "p50_ms") - Csv.number(suite.row("direct", "hello"), "p50_ms"),
            within(0.01));
    assertThat(suite.row("textbook-gateway", "hello-paced").get("added_p50_ms")).isNotEmpty();
    assertThat(suite.row("fake", "hello")).containsEntry("added_p50_ms", "");
    assertThat(ended.out().replaceAll("\\s+", " "))
        .contains("fake does not pass its requests to our backend");
  }
}
