package dev.hellobench.store;

import dev.hellobench.model.Advance;
import dev.hellobench.model.ImportRecord;
import dev.hellobench.model.Imported;
import dev.hellobench.model.Json;
import dev.hellobench.model.MicroRecord;
import dev.hellobench.model.MicroResult;
import dev.hellobench.model.RunRecord;
import dev.hellobench.model.StoredMicroRun;
import dev.hellobench.model.StoredRun;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialResult;
import dev.hellobench.model.UsageException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A run on disk: {@code run.json}, a folder for each trial, and the reports. */
public final class RunFolder {
  private static final String RECORD = "run.json";
  private static final String RESULT = "result.json";
  private static final String PROGRESS = "progress.json";
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  private final Path path;
  private final StoredFiles files;

  private RunFolder(Path path) {
    this.path = path;
    this.files = new StoredFiles(path);
  }

  /** Where a run goes unless the user names a folder. */
  public static Path defaultPath(Instant started) {
    return Path.of("results", TIMESTAMP.format(started.atZone(ZoneId.systemDefault())));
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
    claim(path);
    RunFolder folder = new RunFolder(path);
    try {
      folder.files.keep(RECORD, record);
    } catch (IOException e) {
      throw unwritable(path, e);
    }
    return folder;
  }

  /** Refuses a folder that holds a run or a gate. */
  public static void requireFree(Path path) {
    if (Stream.of(RECORD, "trials", GateFolder.RECORD).map(path::resolve).anyMatch(Files::exists)) {
      throw new UsageException(
          path + " already holds a run. Choose another folder with --out, or delete that one.");
    }
  }

  /** Makes the folder for a new run or gate. */
  static void claim(Path path) {
    requireFree(path);
    try {
      Files.createDirectories(path);
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  private static UsageException unwritable(Path path, IOException e) {
    return new UsageException(
        "cannot write to " + path + ": " + cause(e) + ". Choose another folder with --out.");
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
    write(result.trial().folder() + "/" + RESULT, Json.write(result));
  }

  public void save(int number, MicroResult result) throws IOException {
    files.keep(microTrial(number, result.benchmark()) + "/" + RESULT, result);
  }

  public void save(Advance advance) throws IOException {
    files.keep(PROGRESS, advance);
  }

  public Advance advance() throws IOException {
    return Files.exists(path.resolve(PROGRESS))
        ? files.read(PROGRESS, Advance.class)
        : Advance.NONE;
  }

  /** Removes what an unfinished trial has left. */
  public void discard(Trial trial) throws IOException {
    files.deleteAll(trial.folder());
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
    List<TrialResult> results = readResults(TrialResult.class);
    results.sort(Comparator.comparingInt(result -> result.trial().number()));
    return new StoredRun(record, results);
  }

  /** Whether {@code hellobench micro} wrote this folder. */
  public boolean isMicro() throws IOException {
    return kind().equals(MicroRecord.KIND);
  }

  private String kind() throws IOException {
    return files.read(RECORD, JsonNode.class).path("kind").asString("");
  }

  private StoredRun readImported() throws IOException {
    List<Imported> results = readResults(Imported.class);
    if (results.isEmpty()) {
      throw new UsageException(
          path + " holds no imported result. Delete it, and import the files again.");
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
    return new StoredMicroRun(record, readResults(MicroResult.class));
  }

  private <T> List<T> readResults(Class<T> type) throws IOException {
    return files.readEach("trials", RESULT, type);
  }

  private static String microTrial(int number, String benchmark) {
    return String.format(Locale.ROOT, "trials/%03d-%s", number, benchmark);
  }

  private static String cause(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is a file";
    }
    if (e instanceof FileSystemException refusal) {
      return Objects.toString(refusal.getReason(), "the system refuses to create it");
    }
    return String.valueOf(e.getMessage());
  }
}
