package dev.hellobench.run.store;

import static java.util.stream.Collectors.toSet;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** A run on disk: {@code run.json}, a folder for each trial, and the reports. */
public record RunFolder(ResultFolder stored) {
  private static final String PROGRESS = "progress.json";
  private static final String PROCESSES = "running-servers";
  private static final String PROFILE = "profile.json";

  /** Starts a new run there. A run that is already there is never overwritten. */
  public static RunFolder create(Path path, RunRecord record) {
    return new RunFolder(ResultFolder.create(path, record));
  }

  public static RunFolder open(Path path) {
    return new RunFolder(ResultFolder.open(path));
  }

  public Path path() {
    return stored.path();
  }

  /** A file or folder of the run, unless it is a link that leads elsewhere. */
  public Path inside(String name) throws IOException {
    return stored.files().inside(name);
  }

  public Path folderFor(Trial trial) throws IOException {
    return Files.createDirectories(inside(trial.folder()));
  }

  public void save(TrialResult result) throws IOException {
    stored.files().keep(ResultFolder.resultIn(result.trial().folder()), result);
  }

  public void save(RunProgress progress) throws IOException {
    try {
      stored.files().keep(PROGRESS, progress);
    } catch (FileSystemException locked) {
      // It is saved again after the next trials. A full disk shows there too.
    }
  }

  public void save(Profile profile) throws IOException {
    stored.files().keep(Profile.folderOf(profile.trial()) + "/" + PROFILE, profile);
  }

  /** Removes what an unfinished profile has left there. */
  public Path emptyProfileFolder(Trial trial) throws IOException {
    stored.files().deleteAll(Profile.folderOf(trial));
    return Files.createDirectories(path().resolve(Profile.folderOf(trial)));
  }

  /** For the raw output of the reference server in that trial's group. */
  public Path emptyReferenceFolder(Trial first) throws IOException {
    String name = first.folder().replaceFirst("^trials/", "references/");
    stored.files().deleteAll(name);
    return Files.createDirectories(path().resolve(name));
  }

  /** Where servers run while they are up. It removes what a killed run has left there. */
  public Path emptyFolderForProcesses() throws IOException {
    stored.files().deleteAll(PROCESSES);
    return path().resolve(PROCESSES);
  }

  public List<Profile> profiles() throws IOException {
    List<Profile> profiles =
        stored.readEach("profiles", PROFILE, Profile.class, each -> Profile.folderOf(each.trial()));
    profiles.sort(Comparator.comparing(profile -> profile.trial().server()));
    return profiles;
  }

  public RunProgress progress() throws IOException {
    if (!Files.exists(path().resolve(PROGRESS))) {
      return RunProgress.NONE;
    }
    var progress = stored.files().readIfWhole(PROGRESS, RunProgress.class, stored::ignore);
    return progress.orElse(RunProgress.NONE);
  }

  /** Removes what an unfinished trial has left. */
  public void discard(Trial trial) throws IOException {
    stored.files().deleteAll(trial.folder());
  }

  /** False if the disk is full, or cannot be written to for another reason. */
  public boolean hasRoom() {
    return stored.files().hasRoom();
  }

  /** The run with its finished trials. */
  public StoredRun read() throws IOException {
    RunRecord record = record(UnaryOperator.identity());
    List<TrialResult> results =
        stored.readResults(TrialResult.class, result -> result.trial().folder());
    leaveOutForeignTrials(results, record.plan());
    results.sort(Comparator.comparingInt(result -> result.trial().number()));
    return new StoredRun(record, results);
  }

  /** With the paths as this machine needs them. */
  public RunRecord recordToResume() throws IOException {
    return record(StoredTexts::withHomeFolder);
  }

  private RunRecord record(UnaryOperator<JsonNode> change) throws IOException {
    ResultFolder.Kind kind = stored.kind();
    if (kind == ResultFolder.Kind.MICRO) {
      throw new UsageException(
          "{0} holds microbenchmarks. Give a folder that 'hellobench run' wrote.", path());
    }
    if (kind == ResultFolder.Kind.IMPORT) {
      throw new UsageException(
          "{0} holds imported results. Give a folder that 'hellobench run' wrote.", path());
    }
    stored.files().requireFormat(RunRecord.FORMAT, ResultFolder.RECORD);
    return stored.files().read(ResultFolder.RECORD, RunRecord.class, change);
  }

  /** A trial that was copied from another run has another number, and would be one more round. */
  private void leaveOutForeignTrials(List<TrialResult> results, Plan plan) {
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
        stored.ignore(
            Message.of(
                "{0} is no trial of this run, and is left out.", path().resolve(trial.folder())));
      }
    }
  }

  /**
   * How far a run has come: the content of {@code progress.json}. With it, a resumed run keeps to
   * its budget.
   *
   * @param spent on the finished trials, including those before a resume
   * @param passes how many of the plan's stages are behind it, taken or left out
   * @param leftOut those of them that did not fit into the budget, each by its first trial's number
   */
  public record RunProgress(Duration spent, int passes, List<Integer> leftOut) {
    public static final RunProgress NONE = new RunProgress(Duration.ZERO, 0, List.of());
  }

  /** A run as it stands on disk, with the trials that have finished. */
  public record StoredRun(RunRecord record, List<TrialResult> results) {}

  /** What a run's folder holds beside the parsed results. */
  public record Attachments(
      Map<Trial, List<RawFile>> files, Map<Trial, Footprint> footprints, List<Profile> profiles) {
    public static final Attachments NONE = new Attachments(Map.of(), Map.of(), List.of());
  }
}
