package dev.hellobench.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.render.TerminalText;
import dev.hellobench.results.Row;
import dev.hellobench.testing.SavedOutputs;
import dev.hellobench.text.Json;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class ImportReportTest {
  @ParameterizedTest
  @ValueSource(strings = {"EN", "ZH"})
  void longNamesAndLargeFiguresFitTheTerminal(Language language) {
    String text =
        SavedOutputs.WRK
                .replace("/hello", "/" + "x".repeat(200))
                .replace("20005", "9876543210987")
                .replace("2000.50", "987654321.50")
            + SavedOutputs.JSTAT;
    List<Imported> results =
        new RowNamer()
            .name(
                "a/".repeat(90) + "压测结果".repeat(9) + ".txt", SavedOutputs.read(text).recordings());
    assertThat(Messages.in(language, new ImportReport(results)::terminal).lines())
        .isNotEmpty()
        .allMatch(line -> TerminalText.width(line) <= 100);
  }

  @Test
  void theLatencyOfSuccessesComesAfterAnImportsOwnColumns() {
    List<Imported> results =
        new RowNamer().name("wrk.txt", SavedOutputs.read(SavedOutputs.WRK).recordings());

    assertThat(List.copyOf(ImportReport.row(results.get(0)).keySet()))
        .containsSequence("failed", "ok_p50_ms", "ok_p99_ms");
  }

  @Test
  void aGcLogIsFoundInNotesBesideTheOutputOfALoadTool() {
    String notes =
        """
        ## Parallel, 512 MB
        ```
        [0.210s][info][gc] GC(0) Pause Young (Allocation Failure) 128M->41M(491M) 12.000ms
        [0.450s][info][gc] GC(1) Pause Full (Ergonomics) 400M->90M(491M) 38.000ms
        ```
        Then the load:
        """
            + SavedOutputs.WRK;

    List<Imported> results = new RowNamer().name("notes.md", SavedOutputs.read(notes).recordings());

    assertThat(results.stream().map(ImportReport::row))
        .extracting(row -> row.get("tool") + " " + row.get("gc_pauses"))
        .containsExactly("gclog 2", "wrk null");
  }

  @Test
  void everyNoteHasASentence() {
    assertThat(ImportNote.values())
        .allSatisfy(
            note -> {
              assertThat(ImportNote.text(note.warning())).endsWith(".");
              assertThat(ImportNote.text(note.warning()).split("(?<=[^.]\\.) "))
                  .hasSizeBetween(1, 2);
              assertThat(Messages.in(Language.ZH, () -> ImportNote.text(note.warning())))
                  .endsWith("。");
            });
  }

  @Test
  void filesOfOneNameGetRowsOfTheirOwnWithoutRankOrKeepAlive() {
    RowNamer names = new RowNamer();
    List<Imported> results =
        Stream.of("a/wrk.txt", "b/wrk.txt")
            .flatMap(
                file -> names.name(file, SavedOutputs.read(SavedOutputs.WRK).recordings()).stream())
            .toList();

    List<Row> rows = results.stream().flatMap(result -> result.row().stream()).toList();
    assertThat(rows).extracting(Row::server).containsExactly("wrk.txt", "wrk.txt (2)");
    assertThat(rows).allMatch(row -> row.connectionsReused().isEmpty());
    assertThat(results)
        .allSatisfy(result -> assertThat(ImportReport.row(result)).containsEntry("rank", null));
  }

  @Test
  void aStoredResultWithAGuessedNumberStillOpensWithItsWarning() {
    ObjectNode stored =
        Json.MAPPER.valueToTree(new Imported(1, "a", "a", SavedOutputs.only(SavedOutputs.WRK)));
    assertThat(stored.path("recording").has("rate_only")).isFalse();
    stored
        .withArray("/recording/warnings")
        .add(
            Json.MAPPER.readTree(
                """
                {"kind": "import_note",
                 "values": {"note": "ambiguous_number", "line": "12", "text": "2,000", "taken": "2000"}}
                """));
    assertThat(new ImportReport(List.of(Json.MAPPER.treeToValue(stored, Imported.class))).json())
        .contains("Ambiguous number: '2,000' in line 12");
  }

  @Test
  void aRateWithoutCountsIsReportedButNeverAsSuccesses() {
    List<Imported> results =
        new RowNamer().name("a", SavedOutputs.read("RPS: 96.5 (requests/second)\n").recordings());
    assertThat(new ImportReport(results).json())
        .contains("\"reported_rps\":96.5", "\"ok_rps\":null", "\"failed\":null");
    assertThat(new ImportReport(results).terminal().lines())
        .anyMatch(line -> line.matches("a\\* +n/a +96.5 +n/a .*"));
  }
}
