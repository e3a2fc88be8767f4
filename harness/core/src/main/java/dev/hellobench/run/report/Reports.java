package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Document;
import dev.hellobench.report.Doubts;
import dev.hellobench.report.ReportFiles;
import dev.hellobench.results.Section;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.Attachments;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** Writes a run's reports from what is stored in its folder. */
public final class Reports {
  private Reports() {}

  /** All of them, in the language of the run. */
  public static Summary write(RunFolder folder) throws IOException {
    StoredRun run = folder.read();
    Summary summary = Summary.of(run);
    Map<String, String> files = all(summary, attachments(run, folder), Optional.empty());
    unlessLocked(folder, () -> folder.stored().write(files));
    return summary;
  }

  public static Summary write(RunFolder folder, Optional<Language> asked) throws IOException {
    StoredRun run = folder.read();
    Summary summary = Summary.of(run);
    folder.stored().write(all(summary, attachments(run, folder), asked));
    return summary;
  }

  private static Map<String, String> all(
      Summary summary, Attachments attachments, Optional<Language> asked) {
    Language language = asked.or(summary.record()::language).orElse(Language.EN);
    return Messages.in(language, () -> files(summary, attachments).all());
  }

  /** In the reader's language, with all that the folder holds. */
  public static ReportFiles files(RunFolder folder) throws IOException {
    StoredRun run = folder.read();
    return files(Summary.of(run), attachments(run, folder));
  }

  /** Windows locks a file that is open in Excel. That must not end a run. */
  public static void unlessLocked(RunFolder folder, IORunnable writing) throws IOException {
    try {
      writing.run();
    } catch (IOException e) {
      if (!folder.hasRoom()) {
        throw e;
      }
      System.err.println(
          tr(
              "Cannot update {0}. Close the program that has it open. 'hellobench report' writes it"
                  + " again.",
              e instanceof FileSystemException refusal
                  ? refusal.getFile()
                  : String.valueOf(e.getMessage())));
    }
  }

  /** Quick enough to be done between trials. */
  public static void writeSummaries(Summary summary, RunFolder folder) throws IOException {
    folder.stored().write(files(summary).summaries());
  }

  /** In the reader's language. Its page has no raw output, samples over time or profiles. */
  public static ReportFiles files(Summary summary) {
    return files(summary, Attachments.NONE);
  }

  private static ReportFiles files(Summary summary, Attachments attachments) {
    List<Map<String, @Nullable Object>> rows = RowRecords.of(summary);
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", RunRecord.FORMAT);
    json.put("caveat", Doubts.ofPreset(summary.record().plan().preset()));
    json.put("findings", RowRecords.findings(summary));
    json.put("claims", summary.evidence().stream().map(Evidence::record).toList());
    json.put("rows", rows);
    json.put("comparisons", RowRecords.comparisons(summary));
    json.put("mixes", RowRecords.mixes(summary));
    json.put("run", summary.record());
    return new ReportFiles(new RunDocument(summary, attachments).compose(), rows, json);
  }

  private static Attachments attachments(StoredRun run, RunFolder folder) throws IOException {
    Map<Trial, List<RawFile>> files = new HashMap<>();
    Map<Trial, Footprint> footprints = new HashMap<>();
    for (TrialResult result : run.results()) {
      files.put(result.trial(), RawFile.allIn(folder.inside(result.trial().folder())));
      footprints.put(result.trial(), Footprint.in(folder.inside(samplesOf(result))));
    }
    return new Attachments(files, footprints, folder.profiles());
  }

  /** A search for the highest rate is measured in the step that it settled on. */
  private static String samplesOf(TrialResult result) {
    String trial = result.trial().folder();
    return result
        .sweep()
        .flatMap(any -> result.measurement())
        .flatMap(measured -> measured.load().detail())
        .flatMap(LoadDetail::offeredRps)
        .map(rate -> trial + "/rate-" + rate)
        .orElse(trial);
  }

  public static String terminal(Summary summary) {
    return new RunDocument(summary, Attachments.NONE).compose().terminalWithFindingsFirst();
  }

  /** A single line of a matrix is not worth a table of its own. */
  public static boolean hasOwnTable(Section section, RunRecord record) {
    return !section.tables().isEmpty() && !JvmMatrix.hasAllOf(section.workload(), record.plan());
  }

  /** One workload, while the run goes on. */
  public static String terminal(Section section, RunRecord record) {
    Chapter chapter =
        new RunDocument(new Summary(record, List.of(section), List.of()), Attachments.NONE)
            .chapter(section, 1);
    return Document.of(List.of(chapter)).terminal().stripTrailing();
  }
}
