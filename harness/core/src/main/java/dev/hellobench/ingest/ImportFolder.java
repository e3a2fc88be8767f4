package dev.hellobench.ingest;

import static java.util.stream.Collectors.joining;

import dev.hellobench.load.Line;
import dev.hellobench.model.ImportRecord;
import dev.hellobench.model.Imported;
import dev.hellobench.model.Recording;
import dev.hellobench.model.UsageException;
import dev.hellobench.store.RunFolder;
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

/** Fills a run's folder: each input byte for byte, and a trial for each of its results. */
public final class ImportFolder {
  private static final String INPUTS = "inputs";
  private static final int MOST_LINES_OF_AN_EXCERPT = 200;
  private static final int LONGEST_NAME = 60;

  private final RunFolder run;
  private final boolean isNew;
  private final List<Path> copies = new ArrayList<>();

  public ImportFolder(Path path, ImportRecord record) {
    isNew = !Files.exists(path);
    if (Files.exists(path.resolve(INPUTS))) {
      throw new UsageException(
          path + " already holds a run. Choose another folder with --out, or delete that one.");
    }
    run = RunFolder.create(path, record);
  }

  public RunFolder run() {
    return run;
  }

  /** Copies an input before it is parsed, so that one from a pipe is never lost. */
  public Path keep(String file, InputStream in) throws IOException {
    String name = RowNamer.baseName(file).replaceAll("[^A-Za-z0-9.-]", "_");
    Path copy =
        Files.createDirectories(run.path().resolve(INPUTS))
            .resolve(
                (copies.size() + 1)
                    + "-"
                    + name.substring(Math.max(0, name.length() - LONGEST_NAME)));
    copies.add(copy);
    Files.copy(in, copy);
    return copy;
  }

  /** The results of that copy, in its order, each with the lines that it was read from. */
  public void save(List<Imported> results, Path copy) throws IOException {
    Map<Integer, String> lines = linesOf(results, copy);
    for (Imported result : results) {
      run.save(result);
      Recording recording = result.recording();
      String excerpt =
          shown(recording)
              .filter(lines::containsKey)
              .mapToObj(lines::get)
              .collect(joining("\n", "", "\n"));
      boolean isCut = recording.lastLine() - recording.line() >= MOST_LINES_OF_AN_EXCERPT;
      run.write(
          result.trial().folder() + "/" + recording.tool() + ".txt",
          excerpt + (isCut ? "... " + INPUTS + "/" + copy.getFileName() + "\n" : ""));
    }
  }

  /** Leaves nothing behind of an import that found no result. */
  public void discard() throws IOException {
    for (Path copy : copies) {
      Files.deleteIfExists(copy);
    }
    Files.deleteIfExists(run.path().resolve(INPUTS));
    run.abandon();
    if (isNew) {
      Files.delete(run.path());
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
        // As on a terminal, the last state of a progress line is what stays.
        if (wanted.get(next.get().number())) {
          lines.merge(
              next.get().number(),
              next.get().text(),
              (earlier, later) -> later.isBlank() ? earlier : later);
        }
      }
    }
    return lines;
  }
}
