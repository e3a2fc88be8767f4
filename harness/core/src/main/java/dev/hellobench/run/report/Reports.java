package dev.hellobench.run.report;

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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a run's reports from what is stored in its folder. */
public final class Reports {
  private Reports() {}

  /** All of them, in the language of the run. */
  public static Summary write(RunFolder folder) throws IOException {
    return write(folder, Optional.empty());
  }

  public static Summary write(RunFolder folder, Optional<Language> asked) throws IOException {
    StoredRun run = folder.read();
    Summary summary = Summary.of(run);
    Attachments attachments = attachments(run, folder);
    Language language = asked.or(run.record()::language).orElse(Language.EN);
    folder.stored().write(Messages.in(language, () -> files(summary, attachments).all()));
    return summary;
  }

  /** In the reader's language, with all that the folder holds. */
  public static ReportFiles files(RunFolder folder) throws IOException {
    StoredRun run = folder.read();
    return files(Summary.of(run), attachments(run, folder));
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
