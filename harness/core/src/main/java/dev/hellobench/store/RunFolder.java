package dev.hellobench.store;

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
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** A run on disk: {@code run.json}, a folder for each trial, and the reports. */
public final class RunFolder {
  private static final String RECORD = "run.json";
  private static final String RESULT = "result.json";
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  private final Path path;

  private RunFolder(Path path) {
    this.path = path;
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
      folder.write(RECORD, Json.write(record));
    } catch (IOException e) {
      throw unwritable(path, e);
    }
    return folder;
  }

  /** Makes the folder for a new run or gate. */
  static void claim(Path path) {
    if (Stream.of(RECORD, "trials", GateFolder.RECORD).map(path::resolve).anyMatch(Files::exists)) {
      throw new UsageException(
          path + " already holds a run. Choose another folder with --out, or delete that one.");
    }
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

  public Path folderFor(Trial trial) throws IOException {
    return Files.createDirectories(path.resolve(trial.folder()));
  }

  public Path folderFor(int number, String benchmark) throws IOException {
    return Files.createDirectories(path.resolve(microTrial(number, benchmark)));
  }

  public void save(TrialResult result) throws IOException {
    folderFor(result.trial());
    write(result.trial().folder() + "/" + RESULT, Json.write(result));
  }

  public void save(Imported result) throws IOException {
    folderFor(result.trial());
    write(result.trial().folder() + "/" + RESULT, Json.write(result));
  }

  public void save(int number, MicroResult result) throws IOException {
    folderFor(number, result.benchmark());
    write(microTrial(number, result.benchmark()) + "/" + RESULT, Json.write(result));
  }

  /** Writes a file whole or not at all, so that a killed run leaves no half of one. */
  public void write(String name, String content) throws IOException {
    writeWhole(path.resolve(name), content);
  }

  static void writeWhole(Path file, String content) throws IOException {
    Path partial = Path.of(file + ".partial");
    Files.writeString(partial, content);
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** The run with its finished trials. A trial's folder without a result was interrupted. */
  public StoredRun read() throws IOException {
    if (isMicro()) {
      throw new UsageException(
          path + " holds microbenchmarks. Give a folder that 'hellobench run' wrote.");
    }
    requireFormatUpTo(RunRecord.FORMAT, path, RECORD);
    if (kind().equals(ImportRecord.KIND)) {
      return readImported();
    }
    RunRecord record = read(path.resolve(RECORD), RunRecord.class, Migration::toCurrent);
    List<TrialResult> results = readResults(TrialResult.class);
    results.sort(Comparator.comparingInt(result -> result.trial().number()));
    return new StoredRun(record, results);
  }

  /** Whether {@code hellobench micro} wrote this folder. */
  public boolean isMicro() throws IOException {
    return kind().equals(MicroRecord.KIND);
  }

  private String kind() throws IOException {
    return read(path.resolve(RECORD), JsonNode.class).path("kind").asString("");
  }

  private StoredRun readImported() throws IOException {
    List<Imported> results = readResults(Imported.class);
    if (results.isEmpty()) {
      throw new UsageException(
          path + " holds no imported result. Delete it, and import the files again.");
    }
    results.sort(Comparator.comparingInt(Imported::number));
    return read(path.resolve(RECORD), ImportRecord.class).with(results);
  }

  /** Takes back the creation of a run that got no result. */
  public void abandon() throws IOException {
    Files.delete(path.resolve(RECORD));
  }

  public StoredMicroRun readMicro() throws IOException {
    requireFormatUpTo(MicroRecord.FORMAT, path, RECORD);
    MicroRecord record = read(path.resolve(RECORD), MicroRecord.class);
    if (record.benchmarks().isEmpty()) {
      throw damaged(path.resolve(RECORD), "it names no benchmark");
    }
    return new StoredMicroRun(record, readResults(MicroResult.class));
  }

  static void requireFormatUpTo(int newest, Path path, String file) throws IOException {
    int format = read(path.resolve(file), JsonNode.class).path("format").asInt(0);
    if (format > newest) {
      throw new UsageException(
          path
              + " has format "
              + format
              + ", and this hellobench reads up to format "
              + newest
              + ". Use a newer hellobench.");
    }
  }

  private <T> List<T> readResults(Class<T> type) throws IOException {
    List<T> results = new ArrayList<>();
    if (Files.isDirectory(path.resolve("trials"))) {
      try (Stream<Path> trials = Files.list(path.resolve("trials"))) {
        for (Path file :
            trials.sorted().map(trial -> trial.resolve(RESULT)).filter(Files::exists).toList()) {
          results.add(read(file, type));
        }
      }
    }
    return results;
  }

  private static String microTrial(int number, String benchmark) {
    return String.format(Locale.ROOT, "trials/%03d-%s", number, benchmark);
  }

  static <T> T read(Path file, Class<T> type) throws IOException {
    return read(file, type, UnaryOperator.identity());
  }

  private static <T> T read(Path file, Class<T> type, UnaryOperator<JsonNode> migration)
      throws IOException {
    try {
      T value =
          Json.MAPPER
              .readerFor(type)
              .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
              .readValue(
                  migration.apply(Json.MAPPER.readValue(Files.readAllBytes(file), JsonNode.class)));
      return Optional.ofNullable(value).orElseThrow(() -> damaged(file, "it is empty"));
    } catch (JacksonException e) {
      throw damaged(file, e.getOriginalMessage().lines().findFirst().orElse(""));
    }
  }

  private static UsageException damaged(Path file, String detail) {
    return new UsageException(
        file + " is damaged (" + detail + "). Restore it from a copy, or run again.");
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
