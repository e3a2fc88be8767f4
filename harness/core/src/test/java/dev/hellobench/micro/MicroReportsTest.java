package dev.hellobench.micro;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.micro.MicroFolder.StoredMicroRun;
import dev.hellobench.micro.MicroResult.Fork;
import dev.hellobench.results.Preset;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.MicroExamples;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class MicroReportsTest {

  private static MicroResult measured(String benchmark, double... wallMicros) {
    return MicroResult.ok(
        benchmark,
        DoubleStream.of(wallMicros)
            .mapToObj(wall -> new Fork(wall, Optional.of(2 * wall), Optional.of(3 * wall)))
            .toList());
  }

  private static MicroReports reports(Preset preset, MicroResult... results) {
    return new MicroReports(new StoredMicroRun(MicroExamples.record(preset), List.of(results)));
  }

  private static Map<String, String> row(MicroReports reports, String name) throws IOException {
    return Csv.rows(reports.files().get("summary.csv")).stream()
        .filter(row -> row.get("benchmark").equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aFigureIsTheMedianOfItsForksWithTheirRange() throws IOException {
    MicroReports reports = reports(Preset.QUICK, measured("pool", 30, 10, 11));

    assertThat(row(reports, "pool"))
        .containsEntry("forks", "3")
        .containsEntry("wall_us_per_op", "11")
        .containsEntry("wall_us_per_op_low", "10")
        .containsEntry("wall_us_per_op_high", "30")
        .containsEntry("cpu_us_per_op", "22")
        .containsEntry("alloc_bytes_per_op", "33")
        .containsEntry("spread", "range");
    assertThat(reports.files().get("summary.md"))
        .contains("| pool | 11 | 10 to 30 | 22 | 20 to 60 | 33 | 30 to 90 |");
  }

  @Test
  void tenForksGiveAnIntervalThatLeavesOutAnOutlier() throws IOException {
    MicroReports reports = reports(Preset.FULL, measured("pool", 1, 2, 3, 4, 5, 6, 7, 8, 9, 500));

    assertThat(row(reports, "pool"))
        .containsEntry("wall_us_per_op_high", "9")
        .containsEntry("spread", "ci95");
    assertThat(reports.terminal()).contains("10 forks; the spread is the median's 95% interval");
  }

  @Test
  void whatOneForkLacksIsUnknownAndSaysWhy() throws IOException {
    List<Fork> forks =
        List.of(
            new Fork(1, Optional.of(1.0), Optional.of(64.0)),
            new Fork(1, Optional.of(1.0), Optional.empty()));
    MicroReports reports = reports(Preset.QUICK, MicroResult.ok("pool", forks));

    assertThat(row(reports, "pool")).containsEntry("alloc_bytes_per_op", "");
    assertThat(reports.files().get("summary.md"))
        .contains("| 1 to 1 | n/a | n/a |", "keeps no total of allocated bytes");
  }

  @Test
  void benchmarksWithoutFiguresKeepTheirRows() throws IOException {
    MicroReports reports =
        reports(Preset.QUICK, MicroResult.failed("pool", Message.of("a <b> | c.")));

    assertThat(row(reports, "pool"))
        .containsEntry("status", "failed")
        .containsEntry("wall_us_per_op", "");
    assertThat(row(reports, "event-loop"))
        .containsEntry("status", "skipped")
        .containsEntry("reason", "the run ended before it was measured.");
    assertThat(reports.files().get("summary.md"))
        .contains("| pool | failed |", "pool: failed: a \\<b\\> \\| c.");
  }

  @Test
  void theTerminalsTableIsAsciiAndFitsEvenWithLargeFigures() {
    String text =
        reports(Preset.QUICK, measured("platform-thread", 11_000, 12_000, 13_000)).terminal();

    assertThat(text).contains("33,000 to 39,000").matches("\\p{ASCII}*");
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
  }
}
