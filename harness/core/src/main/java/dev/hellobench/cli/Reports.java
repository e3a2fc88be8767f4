package dev.hellobench.cli;

import dev.hellobench.analysis.Summary;
import dev.hellobench.language.Words;
import dev.hellobench.model.Attachments;
import dev.hellobench.model.Footprint;
import dev.hellobench.model.Language;
import dev.hellobench.model.LoadDetail;
import dev.hellobench.model.RawFile;
import dev.hellobench.model.StoredRun;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialResult;
import dev.hellobench.probe.Footprints;
import dev.hellobench.report.ReportFormat;
import dev.hellobench.store.Profiles;
import dev.hellobench.store.RawFiles;
import dev.hellobench.store.RunFolder;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a run's reports from what is stored in its folder. */
final class Reports {
  private Reports() {}

  /** All of them, in the language of the run. */
  static Summary write(RunFolder folder) throws IOException {
    return write(folder, Optional.empty());
  }

  static Summary write(RunFolder folder, Optional<Language> asked) throws IOException {
    StoredRun run = folder.read();
    Summary summary = Summary.of(run);
    ReportFormat page = ReportFormat.page(attachments(run, folder));
    Map<String, String> files = new LinkedHashMap<>();
    Language language = asked.or(run.record()::language).orElse(Language.EN);
    files.put(page.fileName(), Words.in(language, () -> page.render(summary)));
    files.putAll(Words.in(language, () -> ReportFormat.charts(summary)));
    files.putAll(Words.in(language, () -> summaries(summary)));
    write(files, folder);
    return summary;
  }

  /** Quick enough to be done between trials. */
  static void writeSummaries(Summary summary, RunFolder folder) throws IOException {
    write(summaries(summary), folder);
  }

  private static Map<String, String> summaries(Summary summary) {
    Map<String, String> files = new LinkedHashMap<>();
    ReportFormat.all().forEach(format -> files.put(format.fileName(), format.render(summary)));
    return files;
  }

  private static void write(Map<String, String> files, RunFolder folder) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {

      folder.write(file.getKey(), file.getValue());
    }
  }

  private static Attachments attachments(StoredRun run, RunFolder folder) throws IOException {
    Map<Trial, List<RawFile>> files = new HashMap<>();
    Map<Trial, Footprint> footprints = new HashMap<>();
    for (TrialResult result : run.results()) {
      files.put(result.trial(), RawFiles.in(folder.inside(result.trial().folder())));
      footprints.put(result.trial(), Footprints.in(folder.inside(samplesOf(result))));
    }
    return new Attachments(files, footprints, new Profiles(folder).read());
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
}
