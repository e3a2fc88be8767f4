package dev.hellobench.run.report;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.measure.probe.Footprints;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.results.store.RawFiles;
import dev.hellobench.run.store.Attachments;
import dev.hellobench.run.store.Profiles;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.StoredRun;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    ReportFormat page = ReportFormat.page(attachments(run, folder));
    Map<String, String> files = new LinkedHashMap<>();
    Language language = asked.or(run.record()::language).orElse(Language.EN);
    files.put(page.fileName(), Messages.in(language, () -> page.render(summary)));
    files.putAll(Messages.in(language, () -> ReportFormat.charts(summary)));
    files.putAll(Messages.in(language, () -> summaries(summary)));
    write(files, folder);
    return summary;
  }

  /** Quick enough to be done between trials. */
  public static void writeSummaries(Summary summary, RunFolder folder) throws IOException {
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
