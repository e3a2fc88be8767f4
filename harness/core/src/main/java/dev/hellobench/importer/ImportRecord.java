package dev.hellobench.importer;

import dev.hellobench.text.Language;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The {@code run.json} of an import, of which no plan, machine or JDK is known.
 *
 * @param started the time of the import, not of the measurements
 */
public record ImportRecord(
    String kind,
    int format,
    Instant started,
    List<String> arguments,
    Map<String, String> libraries,
    Language language) {
  static final int FORMAT = 5;

  public static ImportRecord of(
      Instant started, List<String> arguments, Map<String, String> libraries, Language language) {
    return new ImportRecord("import", FORMAT, started, arguments, libraries, language);
  }
}
