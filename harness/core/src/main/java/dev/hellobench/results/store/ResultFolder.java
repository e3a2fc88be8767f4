package dev.hellobench.results.store;

import static java.util.Objects.requireNonNull;

import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * What the folders of a run, an import and microbenchmarks share: {@code run.json}, {@code trials}
 * and the reports.
 */
public final class ResultFolder {
  public static final String RECORD = "run.json";
  private static final String RESULT = "result.json";

  /** The command that wrote a folder. */
  public enum Kind {
    RUN,
    IMPORT,
    MICRO
  }

  private final StoredFiles files;
  private final Set<Message> ignored = new LinkedHashSet<>();

  private ResultFolder(Path path) {
    this.files = new StoredFiles(path);
  }

  /** Starts a new folder with that {@code run.json}. What is already there is never overwritten. */
  public static ResultFolder create(Path path, Record record) {
    OutFolder.requireFreeForRun(path);
    OutFolder.create(path);
    ResultFolder folder = new ResultFolder(path);
    try {
      folder.files.keep(RECORD, StoredTexts.withTilde(record));
    } catch (IOException e) {
      throw OutFolder.unwritable(path, e);
    }
    return folder;
  }

  public static ResultFolder open(Path path) {
    if (!Files.isRegularFile(path.resolve(RECORD))) {
      throw new UsageException(
          "{0} holds no {1}. Give the folder of a run, such as results/reference.", path, RECORD);
    }
    return new ResultFolder(path);
  }

  public Path path() {
    return files.root();
  }

  public StoredFiles files() {
    return files;
  }

  public Kind kind() throws IOException {
    return switch (files.read(RECORD, JsonNode.class).path("kind").asString("")) {
      case "import" -> Kind.IMPORT;
      case "micro" -> Kind.MICRO;
      default -> Kind.RUN;
    };
  }

  /** The file that holds the result of the trial in that folder. */
  public static String resultIn(String trialFolder) {
    return trialFolder + "/" + RESULT;
  }

  /** Writes reports, by their names. One that cannot be written does not hold up the others. */
  public void write(Map<String, String> reports) throws IOException {
    List<IOException> failures = new ArrayList<>();
    for (Map.Entry<String, String> report : reports.entrySet()) {
      try {
        files.write(report.getKey(), report.getValue());
      } catch (IOException e) {
        failures.add(e);
      }
    }
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }

  /** A sentence for each damaged file and each copy that the reads so far have left out. */
  public List<Message> ignored() {
    return List.copyOf(ignored);
  }

  public void ignore(Message why) {
    ignored.add(why);
  }

  /** The finished trials. A trial's folder without a result was interrupted. */
  public <T> List<T> readResults(Class<T> type, Function<T, String> homeOf) throws IOException {
    return readEach("trials", RESULT, type, homeOf);
  }

  /**
   * The file of that name in each folder under {@code parent}. A damaged one is left out, and so is
   * a copy.
   *
   * @param homeOf the folder that a value was written to
   */
  public <T> List<T> readEach(String parent, String name, Class<T> type, Function<T, String> homeOf)
      throws IOException {
    Map<String, T> found = new TreeMap<>();
    for (String folder : files.foldersWith(parent, name)) {
      files
          .readIfWhole(folder + "/" + name, type, ignored::add)
          .ifPresent(value -> found.put(folder, value));
    }
    // A folder that was only renamed still counts, but never in place of the original.
    Set<String> taken = new HashSet<>(found.keySet());
    taken.removeIf(folder -> !folder.equals(homeOf.apply(requireNonNull(found.get(folder)))));
    List<T> values = new ArrayList<>();
    for (Map.Entry<String, T> entry : found.entrySet()) {
      String home = homeOf.apply(entry.getValue());
      if (home.equals(entry.getKey()) || taken.add(home)) {
        values.add(entry.getValue());
      } else {
        Path copy = path().resolve(entry.getKey());
        ignored.add(Message.of("{0} is a copy of another trial, and is left out.", copy));
      }
    }
    return values;
  }
}
