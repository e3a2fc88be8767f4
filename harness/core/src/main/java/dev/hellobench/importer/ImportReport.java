package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.hellobench.importer.read.Recording;
import dev.hellobench.render.TerminalGrid;
import dev.hellobench.render.TerminalText;
import dev.hellobench.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** What {@code import} prints. */
public record ImportReport(List<Imported> results) {
  /** A table for each tool and number of connections, with only the columns that outputs have. */
  public String terminal() {
    StringJoiner page = new StringJoiner("\n\n", "", "\n").setEmptyValue("");
    results.stream()
        .collect(groupingBy(result -> result.trial().workload(), LinkedHashMap::new, toList()))
        .forEach(
            (workload, alike) ->
                page.add("== " + ImportWording.title(workload) + " ==")
                    .add(table(alike))
                    .add(remarks(alike)));
    if (!results.isEmpty()) {
      page.add(TerminalText.paragraphs(List.of(ImportWording.caveat(), ImportWording.legend())));
    }
    return page.toString();
  }

  /** A line for each result. */
  public String json() {
    return results.stream().map(ImportRecords::of).map(Json::line).collect(joining());
  }

  /** In two halves, if one line cannot hold it all. */
  private static String table(List<Imported> alike) {
    List<ImportColumn> columns = ImportColumn.of(alike.get(0).recording());
    String whole = table(alike, columns);
    int half = columns.size() / 2;
    return whole.lines().allMatch(line -> TerminalText.width(line) <= TerminalText.WIDTH)
        ? whole
        : table(alike, columns.subList(0, half))
            + "\n\n"
            + table(alike, columns.subList(half, columns.size()));
  }

  private static String table(List<Imported> alike, List<ImportColumn> columns) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        Stream.concat(Stream.of(tr("result")), columns.stream().map(ImportColumn::heading))
            .toList());
    for (Imported result : alike) {
      Recording recording = result.recording();
      String name = result.name() + (recording.warnings().isEmpty() ? "" : "*");
      grid.add(
          Stream.concat(Stream.of(name), columns.stream().map(column -> column.cell(recording)))
              .toList());
    }
    return TerminalGrid.align(grid, 0);
  }

  private static String remarks(List<Imported> alike) {
    return TerminalText.paragraphs(
        alike.stream()
            .flatMap(
                result ->
                    Stream.concat(
                        Stream.of(ImportWording.source(result)),
                        ImportWording.warnings(result).stream()))
            .toList());
  }
}
