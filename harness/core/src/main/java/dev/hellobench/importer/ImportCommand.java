package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.OptionValues;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.Versions;
import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.Importer;
import dev.hellobench.importer.read.KeptLines;
import dev.hellobench.render.TerminalText;
import dev.hellobench.secret.Masking;
import dev.hellobench.text.Messages;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "import",
    footer = {
      "  hellobench import notes.md",
      "  hellobench import wrk.txt jstat.txt --out results/imported"
    },
    description =
        "Read saved output of wrk, ab, sb, JMeter or jstat, or a GC log, and find problems in it.")
public final class ImportCommand implements Callable<Integer> {
  private static final String STANDARD_INPUT = "-";
  private static final int MOST_REFUSALS_SHOWN = 10;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A text file with such output. Use - for standard input.")
  private List<String> files;

  @Option(names = "--json", description = "Print a line of JSON for each result.")
  private boolean json;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also make a run folder, with the lines that were read and all reports.")
  private @Nullable Path out;

  @Spec private CommandLine.Model.CommandSpec spec;

  private final RowNamer names = new RowNamer();

  @Override
  public Integer call() throws IOException {
    if (Collections.frequency(files, STANDARD_INPUT) > 1) {
      throw new UsageException("standard input can be read only once. Give - a single time.");
    }
    ImportRecord record =
        ImportRecord.of(
            Instant.now().truncatedTo(ChronoUnit.SECONDS),
            OptionValues.asTyped(spec),
            Map.of("hellobench", requireNonNull(Versions.libraries().get("hellobench"))),
            Messages.language());
    Optional<ImportWriter> folder =
        Optional.ofNullable(out).map(path -> new ImportWriter(path, record));
    List<Imported> all = new ArrayList<>();
    boolean eachGaveOne = true;
    for (String file : files) {
      List<Imported> results = read(file, folder);
      eachGaveOne &= !results.isEmpty();
      all.addAll(results);
    }
    ImportReport report = new ImportReport(all);
    System.out.print(json ? report.json() : Terminal.coloured(report.terminal()));
    if (folder.isPresent() && all.isEmpty()) {
      folder.get().discard();
    } else if (folder.isPresent()) {
      folder.get().writeReports();
      String path = Masking.text(String.valueOf(out));
      System.err.println(tr("The lines that were read and the reports are in {0}", path));
    }
    return eachGaveOne ? ExitCode.DONE : ExitCode.USAGE;
  }

  /** Empty if the file gave no result, after saying why. */
  private List<Imported> read(String file, Optional<ImportWriter> folder) throws IOException {
    Optional<InputStream> opened = open(file);
    if (opened.isEmpty()) {
      return List.of();
    }
    try (InputStream in = opened.get()) {
      if (folder.isEmpty()) {
        return read(file, in, KeptLines.none());
      }
      List<Imported> results;
      try (KeptLines kept = folder.get().keep(file)) {
        results = read(file, in, kept);
      } catch (UncheckedIOException unwritable) {
        throw unwritable.getCause();
      }
      folder.get().save(results);
      return results;
    }
  }

  private List<Imported> read(String file, InputStream in, KeptLines kept) {
    FoundResults results;
    try {
      results = Importer.read(in, kept);
    } catch (IOException e) {
      sayUnreadable(file);
      return List.of();
    }
    String shown = file.equals(STANDARD_INPUT) ? tr("standard input") : Masking.text(file);
    List<FoundResults.Refusal> refusals = results.refusals();
    refusals.stream()
        .limit(MOST_REFUSALS_SHOWN)
        .forEach(refusal -> say(tr("{0}, line {1}: {2}", shown, refusal.line(), refusal.reason())));
    if (refusals.size() > MOST_REFUSALS_SHOWN) {
      say(
          tr(
              "{0}: more outputs without a result, not listed here: {1}.",
              shown, refusals.size() - MOST_REFUSALS_SHOWN));
    }
    if (refusals.isEmpty() && results.recordings().isEmpty()) {
      say(
          tr(
              "{0} contains no output of wrk, ab, sb, JMeter or jstat, and no GC log. Give the text"
                  + " that the tool printed or the CSV that it saved, with its header; unpack an"
                  + " archive, and save a workbook as CSV.",
              shown));
    }
    return names.name(Masking.text(file), results.recordings());
  }

  private static Optional<InputStream> open(String file) {
    if (file.equals(STANDARD_INPUT)) {
      return Optional.of(System.in);
    }
    try {
      if (!Files.isDirectory(Path.of(file))) {
        return Optional.of(Files.newInputStream(Path.of(file)));
      }
      say(
          tr(
              "{0} is a folder. Name the files in it, or use 'hellobench report' if it holds a"
                  + " run.",
              Masking.text(file)));
    } catch (IOException | InvalidPathException e) {
      sayUnreadable(file);
    }
    return Optional.empty();
  }

  private static void sayUnreadable(String file) {
    say(
        tr(
            "{0} cannot be read. Check that the file is there, and that you may read it.",
            Masking.text(file)));
  }

  private static void say(String message) {
    System.err.println(TerminalText.wrap("hellobench: " + message, "  "));
  }
}
