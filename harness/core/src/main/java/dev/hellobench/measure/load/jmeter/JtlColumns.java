package dev.hellobench.measure.load.jmeter;

import dev.hellobench.text.Numeral;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Where the cells of a JTL's rows are. A column that the file lacks has a negative place. */
record JtlColumns(
    char delimiter,
    boolean hasHeader,
    int timeStamp,
    int elapsed,
    int label,
    int responseCode,
    int responseMessage,
    int success,
    int allThreads) {
  /** The first columns of a file that has no header. */
  private static final List<String> USUAL =
      List.of(
          "timestamp",
          "elapsed",
          "label",
          "responsecode",
          "responsemessage",
          "threadname",
          "datatype",
          "success");

  private static final Pattern HEADER_WORD = Pattern.compile("(?i)elapsed|true|false");
  private static final Pattern NOT_A_LETTER = Pattern.compile("[^a-z]");

  /** From the header, or else from the first row. Empty for any other line. */
  static Optional<JtlColumns> of(String line) {
    if (!HEADER_WORD.matcher(line).find()) {
      return Optional.empty();
    }
    return CsvCells.DELIMITERS.stream()
        .flatMap(
            delimiter ->
                CsvCells.of(line, delimiter).flatMap(cells -> of(cells, delimiter)).stream())
        .findFirst();
  }

  private static Optional<JtlColumns> of(List<String> cells, char delimiter) {
    List<String> names =
        cells.stream()
            .map(cell -> NOT_A_LETTER.matcher(cell.toLowerCase(Locale.ROOT)).replaceAll(""))
            .toList();
    if (names.contains("elapsed") && names.stream().filter(USUAL::contains).count() > 2) {
      return Optional.of(named(names, delimiter, true));
    }
    int success = USUAL.indexOf("success");
    boolean isRow =
        cells.size() > success
            && List.of("true", "false").contains(names.get(success))
            && cells.get(0).matches("[0-9].*")
            && new Numeral(cells.get(1)).whole().isPresent();
    return isRow ? Optional.of(named(USUAL, delimiter, false)) : Optional.empty();
  }

  private static JtlColumns named(List<String> names, char delimiter, boolean hasHeader) {
    return new JtlColumns(
        delimiter,
        hasHeader,
        names.indexOf("timestamp"),
        names.indexOf("elapsed"),
        names.indexOf("label"),
        names.indexOf("responsecode"),
        names.indexOf("responsemessage"),
        names.indexOf("success"),
        names.indexOf("allthreads"));
  }
}
