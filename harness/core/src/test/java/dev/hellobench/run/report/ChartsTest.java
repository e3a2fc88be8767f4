package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Sweep;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.render.Chart;
import dev.hellobench.render.Palette;
import dev.hellobench.render.Scale;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.stats.Point;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.testing.FakeRun;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

class ChartsTest {
  @TempDir Path folder;

  private static Summary summary(List<String> servers, TrialResult... results) {
    return Summary.of(
        new StoredRun(
            Examples.record(Examples.plan(Preset.QUICK, servers.toArray(String[]::new))),
            List.of(results)));
  }

  private static List<Chart> charts(Summary summary) {
    return new SectionCharts(
            summary.sections().get(0), Palette.of(summary.record().plan().servers()))
        .all();
  }

  @Test
  void errorsAreNotPartOfTheSolidBarAndAFailedRowHasNone() {
    List<Chart> charts =
        charts(
            summary(
                List.of("a", "b"),
                Examples.ok("a", Examples.load(1000, 400, 1), true),
                Examples.failed("b", "it ended.")));

    assertThat(((Chart.Bars) charts.get(0)).bars())
        .containsExactly(
            new Chart.Bar(
                "a",
                5,
                Optional.of(600.0),
                400,
                Optional.empty(),
                Optional.empty(),
                "600, 40% errors"),
            new Chart.Bar(
                "b", 0, Optional.empty(), 0, Optional.empty(), Optional.empty(), "failed"));
  }

  @Test
  void cpuIsSplitIntoUserAndKernel() {
    Chart.Bar bar =
        ((Chart.Bars)
                charts(summary(List.of("a"), Examples.ok("a", Examples.load(1000, 0, 1), true)))
                    .get(1))
            .bars()
            .get(0);

    assertThat(bar.solid().orElseThrow()).isCloseTo(400, within(1e-6));
    assertThat(bar.pale()).isCloseTo(100, within(1e-6));
  }

  @Test
  void aPercentileNeedsEnoughRequests() {
    FakeMeasurement seen = new FakeMeasurement();
    seen.latenciesMicros = LongStream.rangeClosed(1, 200).toArray();

    assertThat(
            ((Chart.Lines) charts(summary(List.of("a"), seen.trial("a"))).get(2)).x().categories())
        .containsExactly("p50", "p75", "p90", "p99", "slowest");
  }

  @Test
  void aLatencyOfZeroIsLeftOffTheLogScaleAndSaidToBe() {
    Chart.Lines latency =
        (Chart.Lines)
            charts(
                    summary(
                        List.of("a", "b"),
                        Examples.ok("a", Examples.load(1000, 0, 0), true),
                        Examples.ok("b", Examples.load(1000, 0, 1), true)))
                .get(2);

    assertThat(latency.lines()).extracting(Chart.Line::name).containsExactly("b");
    assertThat(latency.note()).contains("0 ms");
  }

  @Test
  void aServerKeepsItsColourFromRunToRunAndVariantsGetOthers() throws IOException {
    Palette alone =
        Palette.of(
            FakeRun.plan(folder, "servers: netty\nscenarios: hello", Preset.QUICK).servers());
    Palette among =
        Palette.of(
            FakeRun.plan(
                    folder,
                    "servers: [{name: mine, server: netty}, tio-boot, netty]\nscenarios: hello",
                    Preset.QUICK)
                .servers());

    assertThat(among.styleOf("netty")).isEqualTo(alone.styleOf("netty"));
    assertThat(Stream.of("mine", "tio-boot", "netty").map(among::styleOf)).doesNotHaveDuplicates();
  }

  @Test
  void everyValueHasItsPlaceOnAScale() {
    Random random = new Random(5);
    for (int attempt = 0; attempt < 1000; attempt++) {
      List<Double> values =
          random
              .doubles(1 + random.nextInt(3), -3, 7)
              .map(power -> Math.pow(10, power))
              .boxed()
              .toList();
      Scale scale = Scale.of(new Chart.Axis("", random.nextBoolean(), List.of()), values, 0, 100);
      assertThat(values).allSatisfy(value -> assertThat(scale.place(value)).isBetween(0.0, 100.0));
      assertThat(scale.ticks()).hasSizeBetween(2, 11);
    }
  }

  @Test
  void theMarkdownShowsWellFormedSvgFilesWhateverTheNames() throws Exception {
    String name = "<a> & \"b\"\u0007";
    Summary summary =
        summary(List.of(name, "b"), Examples.ok(name, Examples.load(1000, 0, 1), true));
    Map<String, String> files = Reports.files(summary).document().chartFiles();

    assertThat(files)
        .containsOnlyKeys("charts/1-throughput.svg", "charts/1-cpu.svg", "charts/1-latency.svg");
    for (Map.Entry<String, String> file : files.entrySet()) {
      assertThat(Reports.files(summary).document().markdown()).contains("](" + file.getKey() + ")");
      assertThat(
              DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(new InputSource(new StringReader(file.getValue())))
                  .getDocumentElement()
                  .getTextContent())
          .contains("<a> & \"b\"");
    }
  }

  @Test
  void eachChartFileNamesItsWorkloadMachineJdkAndErrors() {
    Summary summary =
        summary(
            List.of("a", "b"),
            Examples.ok("a", Examples.load(1000, 400, 1), true),
            Examples.failed("b", "it ended."));

    assertThat(Reports.files(summary).document().chartFiles().values())
        .hasSize(3)
        .allSatisfy(
            file ->
                assertThat(file)
                    .contains(
                        ">hello: ",
                        "Machine: " + summary.record().machine().processor(),
                        "Java: " + summary.record().jdk().describe(),
                        "40% errors<")
                    .containsIgnoringCase("failed"));
  }

  @Test
  void aSweepsLineNamesItsWorstShareOfErrors() throws IOException {
    Plan plan =
        FakeRun.plan(folder, "servers: netty\nscenarios: hello\nconnections: [4, 8]", Preset.QUICK);
    Summary summary =
        Summary.of(
            FakeRun.run(
                FakeRun.withTools(plan, "wrk"),
                (trial, seen) ->
                    seen.errors = Map.of("read", 6250L * trial.workload().connections())));

    assertThat(Reports.files(summary).document().chartFiles())
        .extractingByKey("charts/sweep-1-throughput-by-load.svg")
        .asString()
        .contains("up to 20% errors");
  }

  @Test
  void theStepsOfASearchAreDrawnAgainstTheOfferedRate() {
    TrialResult plain = Examples.ok("a", Examples.load(1000, 0, 1), true);
    Sweep sweep =
        new Sweep(
            List.of(
                new Sweep.Step(1000, 1000, Optional.of(1.0), Optional.empty(), true),
                new Sweep.Step(2000, 1500, Optional.of(90.0), Optional.empty(), false)));
    List<Chart> charts =
        charts(
            summary(
                List.of("a"),
                new TrialResult(
                    plain.trial(),
                    Status.OK,
                    Optional.empty(),
                    plain.warmUp(),
                    plain.measurement(),
                    Optional.empty(),
                    Optional.of(sweep),
                    List.of(),
                    List.of(),
                    Optional.empty(),
                    Optional.empty())));

    assertThat(((Chart.Lines) charts.get(3)).lines().get(0).points())
        .containsExactly(new Point(1000, 1000), new Point(2000, 1500));
    assertThat(((Chart.Lines) charts.get(4)).lines().get(0).points())
        .containsExactly(new Point(1000, 1), new Point(2000, 90));
  }

  @Test
  void aTerminalsBarsAreInProportion() {
    String text =
        Reports.terminal(
            summary(
                List.of("a", "b"),
                Examples.ok("a", Examples.load(1000, 0, 1), true),
                Examples.ok("b", Examples.load(250, 0, 1), true)));

    assertThat(text).contains(" " + "#".repeat(20) + "\n", " " + "#".repeat(5) + "\n");
  }
}
