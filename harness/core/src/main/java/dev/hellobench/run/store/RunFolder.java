package dev.hellobench.run.store;

import static java.util.stream.Collectors.toSet;

import dev.hellobench.importer.ImportRecord;
import dev.hellobench.importer.Imported;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.micro.MicroBenchmark;
import dev.hellobench.micro.MicroRecord;
import dev.hellobench.micro.MicroResult;
import dev.hellobench.micro.StoredMicroRun;
import dev.hellobench.results.store.OutFolder;
import dev.hellobench.results.store.StoredFiles;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A run on disk: {@code run.json}, a folder for each trial, and the reports. */
public final class RunFolder {
  public static final String RECORD = "run.json";
  private static final String TRIALS = "trials";
  private static final String RESULT = "result.json";
  private static final String PROGRESS = "progress.json";

  private final Path path;
  private final StoredFiles files;
  private final Set<Message> ignored = new LinkedHashSet<>();

  private RunFolder(Path path) {
    this.path = path;
    this.files = new StoredFiles(path);
  }

  @Deprecated
  public static Path defaultPath(Instant started) {
    return OutFolder.defaultPath(started);
  }

  /** Starts a new run there. A run that is already there is never overwritten. */
  public static RunFolder create(Path path, RunRecord record) {
    return createWith(path, record);
  }

  public static RunFolder create(Path path, MicroRecord record) {
    return createWith(path, record);
  }

  public static RunFolder create(Path path, ImportRecord record) {
    return createWith(path, record);
  }

  private static RunFolder createWith(Path path, Record record) {
    OutFolder.requireFreeForRun(path);
    OutFolder.create(path);
    RunFolder folder = new RunFolder(path);
    try {
      folder.files.keep(RECORD, StoredTexts.withTilde(record));
    } catch (IOException e) {
      throw OutFolder.unwritable(path, e);
    }
    return folder;
  }

  public static RunFolder open(Path path) {
    if (!Files.isRegularFile(path.resolve(RECORD))) {
      throw new UsageException(
          path + " holds no " + RECORD + ". Give the folder of a run, such as results/reference.");
    }
    return new RunFolder(path);
  }

  public Path path() {
    return path;
  }

  /** A file or folder of the run, unless it is a link that leads elsewhere. */
  public Path inside(String name) throws IOException {
    return files.inside(name);
  }

  public Path folderFor(Trial trial) throws IOException {
    return Files.createDirectories(inside(trial.folder()));
  }

  public Path folderFor(int number, String benchmark) throws IOException {
    return Files.createDirectories(inside(microTrial(number, benchmark)));
  }

  public void save(TrialResult result) throws IOException {
    files.keep(result.trial().folder() + "/" + RESULT, result);
  }

  public void save(Imported result) throws IOException {
    write(result.trial().folder() + "/" + RESULT, Json.write(Json.toStored(result)));
  }

  public void save(int number, MicroResult result) throws IOException {
    files.keep(microTrial(number, result.benchmark()) + "/" + RESULT, result);
  }

  public void save(RunProgress advance) throws IOException {
    files.keep(PROGRESS, advance);
  }

  public RunProgress advance() throws IOException {
    return Files.exists(path.resolve(PROGRESS))
        ? files.readIfWhole(PROGRESS, RunProgress.class, ignored::add).orElse(RunProgress.NONE)
        : RunProgress.NONE;
  }

  /** A sentence for each damaged file and each copy that the reads so far have left out. */
  public List<Message> ignored() {
    return List.copyOf(ignored);
  }

  /** Removes what an unfinished trial has left. */
  public void discard(Trial trial) throws IOException {
    files.deleteAll(trial.folder());
  }

  public void discard(int number, String benchmark) throws IOException {
    files.deleteAll(microTrial(number, benchmark));
  }

  /** False if the disk is full, or takes no more for another reason. */
  public boolean hasRoom() {
    return files.hasRoom();
  }

  /** Writes a file whole or not at all, so that a killed run leaves no half of one. */
  public void write(String name, String content) throws IOException {
    files.write(name, content);
  }

  /** The run with its finished trials. A trial's folder without a result was interrupted. */
  public StoredRun read() throws IOException {
    if (isMicro()) {
      throw new UsageException(
          path + " holds microbenchmarks. Give a folder that 'hellobench run' wrote.");
    }
    files.requireFormatUpTo(RunRecord.FORMAT, RECORD);
    if (kind().equals(ImportRecord.KIND)) {
      return readImported();
    }
    RunRecord record = files.read(RECORD, RunRecord.class, Migration::toCurrent);
    List<TrialResult> results =
        readEach(TRIALS, RESULT, TrialResult.class, result -> result.trial().folder());
    leaveOutStrangers(results, record.plan());
    results.sort(Comparator.comparingInt(result -> result.trial().number()));
    return new StoredRun(record, results);
  }

  /** With the paths as this machine needs them. */
  public RunRecord recordToResume() throws IOException {
    RunRecord stored = read().record();
    return stored.isImported()
        ? stored
        : files.read(
            RECORD,
            RunRecord.class,
            record -> StoredTexts.withHomeFolder(Migration.toCurrent(record)));
  }

  /** A trial that was copied from another run has another number, and would be one more round. */
  private void leaveOutStrangers(List<TrialResult> results, Plan plan) {
    Set<Trial> planned =
        plan.passes().stream().flatMap(pass -> pass.trials().stream()).collect(toSet());
    int mostRounds = planned.stream().mapToInt(Trial::round).max().orElse(0);
    results.sort(Comparator.comparing(result -> !planned.contains(result.trial())));
    Set<List<Object>> rounds = new HashSet<>();
    for (TrialResult result : List.copyOf(results)) {
      Trial trial = result.trial();
      if (!rounds.add(List.of(trial.server(), trial.workload(), trial.round()))
          || trial.round() > mostRounds) {
        results.remove(result);
        ignored.add(
            Message.of(
                "{0} is no trial of this run, and is left out.", path.resolve(trial.folder())));
      }
    }
  }

  /** Whether {@code hellobench micro} wrote this folder. */
  public boolean isMicro() throws IOException {
    return kind().equals(MicroRecord.KIND);
  }

  private String kind() throws IOException {
    return files.read(RECORD, JsonNode.class).path("kind").asString("");
  }

  private StoredRun readImported() throws IOException {
    List<Imported> results =
        readEach(TRIALS, RESULT, Imported.class, result -> result.trial().folder());
    if (results.isEmpty()) {
      throw new UsageException(
          path + " holds no imported result. Import the files again, into another folder.");
    }
    results.sort(Comparator.comparingInt(Imported::number));
    return files.read(RECORD, ImportRecord.class).with(results);
  }

  /** Takes back the creation of a run that got no result. */
  public void abandon() throws IOException {
    Files.delete(path.resolve(RECORD));
  }

  public StoredMicroRun readMicro() throws IOException {
    files.requireFormatUpTo(MicroRecord.FORMAT, RECORD);
    MicroRecord record = files.read(RECORD, MicroRecord.class);
    if (record.benchmarks().isEmpty()) {
      throw files.damaged(RECORD, "it names no benchmark");
    }
    List<String> names = record.benchmarks().stream().map(MicroBenchmark::name).toList();
    return new StoredMicroRun(
        record,
        readEach(
            TRIALS,
            RESULT,
            MicroResult.class,
            result -> microTrial(1 + names.indexOf(result.benchmark()), result.benchmark())));
  }

  /**
   * The file of that name in each folder under {@code parent}. A damaged one is left out, and so is
   * a copy.
   *
   * @param homeOf the folder that a value was written to
   */
  <T> List<T> readEach(String parent, String name, Class<T> type, Function<T, String> homeOf)
      throws IOException {
    Map<String, T> found = new TreeMap<>();
    for (String folder : files.foldersWith(parent, name)) {
      files
          .readIfWhole(folder + "/" + name, type, ignored::add)
          .ifPresent(value -> found.put(folder, value));
    }
    // A folder that was only renamed still counts, but never in place of the original.
    Comparator<Map.Entry<String, T>> originalsFirst =
        Comparator.comparing(entry -> !entry.getKey().equals(homeOf.apply(entry.getValue())));
    Set<String> seen = new HashSet<>();
    for (Map.Entry<String, T> entry :
        found.entrySet().stream()
            .map(each -> Map.entry(each.getKey(), each.getValue()))
            .sorted(originalsFirst)
            .toList()) {
      if (!seen.add(homeOf.apply(entry.getValue()))) {
        found.remove(entry.getKey());
        ignored.add(
            Message.of(
                "{0} is a copy of another trial, and is left out.", path.resolve(entry.getKey())));
      }
    }
    return new ArrayList<>(found.values());
  }

  private static String microTrial(int number, String benchmark) {
    return String.format(Locale.ROOT, "trials/%03d-%s", number, benchmark);
  }
}
