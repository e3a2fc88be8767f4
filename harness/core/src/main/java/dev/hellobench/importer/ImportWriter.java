package dev.hellobench.importer;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.process.HeldFiles;
import dev.hellobench.importer.read.KeptLines;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.importer.read.TextLines;
import dev.hellobench.measure.load.Line;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Fills an import's folder: the lines that were read of each input, and a trial for each of its
 * results.
 */
final class ImportWriter {
  private static final String INPUTS = "inputs";
  private static final int MOST_LINES_OF_AN_EXCERPT = 200;
  private static final int LONGEST_NAME = 60;

  private final ResultFolder stored;
  private final boolean isNew;
  private final List<Path> copies = new ArrayList<>();

  ImportWriter(Path path, ImportRecord record) {
    isNew = !Files.exists(path);
    stored = ResultFolder.create(path, record);
  }

  void writeReports() throws IOException {
    new ImportFolder(stored).writeReports(Optional.empty());
  }

  /** Starts the copy of the next input. */
  KeptLines keep(String file) throws IOException {
    String name = RowNamer.baseName(file).replaceAll("[^A-Za-z0-9.-]", "_");
    String end = name.substring(Math.max(0, name.length() - LONGEST_NAME));
    Path inputs = Files.createDirectories(stored.path().resolve(INPUTS));
    Path copy = inputs.resolve((copies.size() + 1) + "-" + end);
    copies.add(copy);
    return KeptLines.in(copy);
  }

  /** The results of the last input, in its order, each with the lines that it was read from. */
  void save(List<Imported> results) throws IOException {
    Path copy = copies.get(copies.size() - 1);
    if (results.isEmpty()) {
      HeldFiles.remove(copy);
      return;
    }
    Map<Integer, String> lines = linesOf(results, copy);
    for (Imported result : results) {
      String folder = result.trial().folder();
      stored.files().write(ResultFolder.resultIn(folder), Json.write(Json.toStored(result)));
      Recording recording = result.recording();
      String excerpt =
          shown(recording)
              .filter(lines::containsKey)
              .mapToObj(lines::get)
              .collect(joining("\n", "", "\n"))
              .replaceAll("\n{3,}", "\n\n");
      boolean isCut = recording.lastLine() - recording.line() >= MOST_LINES_OF_AN_EXCERPT;
      String more = isCut ? "... " + INPUTS + "/" + copy.getFileName() + "\n" : "";
      stored.files().write(folder + "/" + recording.tool() + ".txt", excerpt + more);
    }
  }

  /** Leaves nothing behind of an import that found no result. */
  void discard() throws IOException {
    copies.forEach(HeldFiles::remove);
    HeldFiles.remove(stored.path().resolve(ResultFolder.RECORD));
    // The folders go only if they are empty: a path such as new/.. names one of the user's.
    stored.path().resolve(INPUTS).toFile().delete();
    if (isNew) {
      stored.path().toFile().delete();
    }
  }

  private static IntStream shown(Recording recording) {
    return IntStream.rangeClosed(recording.line(), recording.lastLine())
        .limit(MOST_LINES_OF_AN_EXCERPT);
  }

  private static Map<Integer, String> linesOf(List<Imported> results, Path copy)
      throws IOException {
    BitSet wanted = new BitSet();
    results.forEach(result -> shown(result.recording()).forEach(wanted::set));
    Map<Integer, String> lines = new HashMap<>();
    try (InputStream in = Files.newInputStream(copy)) {
      TextLines text = new TextLines(in);
      for (Optional<Line> next = text.next();
          next.isPresent() && next.get().number() < wanted.length();
          next = text.next()) {
        if (wanted.get(next.get().number())) {
          lines.putIfAbsent(next.get().number(), next.get().text());
        }
      }
    }
    return lines;
  }
}
