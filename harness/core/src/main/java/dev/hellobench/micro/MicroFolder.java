package dev.hellobench.micro;

import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Microbenchmarks on disk: {@code run.json}, a folder for each benchmark, and the reports. */
public record MicroFolder(ResultFolder stored) {
  public StoredMicroRun read() throws IOException {
    stored.files().requireFormat(MicroRecord.FORMAT, ResultFolder.RECORD);
    MicroRecord record = stored.files().read(ResultFolder.RECORD, MicroRecord.class);
    if (record.benchmarks().isEmpty()) {
      throw stored.files().damaged(ResultFolder.RECORD, Message.of("it names no benchmark"));
    }
    List<String> names = record.benchmarks().stream().map(MicroBenchmark::name).toList();
    return new StoredMicroRun(
        record,
        stored.readResults(
            MicroResult.class,
            result -> trial(1 + names.indexOf(result.benchmark()), result.benchmark())));
  }

  /** Writes the reports of that run into this folder. */
  public MicroReports writeReports(StoredMicroRun run) throws IOException {
    MicroReports reports = new MicroReports(run);
    stored.write(reports.files());
    return reports;
  }

  /** Without what an earlier attempt has left in it. */
  Path emptyFolderFor(int number, String benchmark) throws IOException {
    stored.files().deleteAll(trial(number, benchmark));
    return Files.createDirectories(stored.files().inside(trial(number, benchmark)));
  }

  void save(int number, MicroResult result) throws IOException {
    stored.files().keep(ResultFolder.resultIn(trial(number, result.benchmark())), result);
  }

  private static String trial(int number, String benchmark) {
    return String.format(Locale.ROOT, "trials/%03d-%s", number, benchmark);
  }

  /** A run of microbenchmarks as read from its folder. One that was interrupted lacks results. */
  public record StoredMicroRun(MicroRecord record, List<MicroResult> results) {}
}
