package dev.hellobench.run;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.Entry;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.TrialReview;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures one group of servers under one workload, and stores each result at once. */
final class PassRunner implements Lineup.Listener {
  private final RunContext run;
  private final Lineup lineup;
  private final Map<String, Trial> pending = new LinkedHashMap<>();
  private final Optional<Trial> reference;
  private final Map<String, WorkFolder> workFolders = new HashMap<>();

  private HostWatch watch = HostWatch.ofThisMachine();
  private Optional<TrialResult.Reference> referenceReading = Optional.empty();
  private Duration lostToPauses = Duration.ZERO;

  /** {@code reference} is a trial of the same pass that is stored, and is measured again. */
  PassRunner(RunContext run, Lineup lineup, List<Trial> trials, Optional<Trial> reference) {
    this.run = run;
    this.lineup = lineup;
    this.reference = reference;
    trials.forEach(trial -> pending.put(trial.server(), trial));
  }

  /** Returns the time of the attempts that were repeated, since the machine slept during them. */
  Duration run() throws IOException {
    List<Host> hosts = run.setup().setupOf(pending.values().iterator().next()).hosts();
    HostWatch.repeatAfterPauses(hosts, (own, number) -> attempt(own), run.display()::repeating);
    // A trial that was cut off is neither a result nor the server's failure.
    if (!run.children().isCancelled()) {
      for (Trial trial : List.copyOf(pending.values())) {
        store(
            TrialResult.failed(trial, HostWatch.reason(), List.of())
                .causedBy(TrialResult.MachineFault.PAUSED));
      }
    }
    return lostToPauses;
  }

  private boolean attempt(HostWatch own) throws IOException {
    watch = own;
    long startNanos = System.nanoTime();
    try {
      lineup.measure(entries(), this);
    } finally {
      if (!workFolders.isEmpty()) {
        lineup.stop(any -> true);
      }
      for (String server : List.copyOf(workFolders.keySet())) {
        closeFolderOf(server);
      }
    }
    if (pending.isEmpty() || run.children().isCancelled()) {
      watch.cutOff();
    } else {
      lostToPauses = lostToPauses.plus(Durations.since(startNanos));
    }
    return pending.isEmpty();
  }

  /** The reference comes first, so that its figures are known when the others are stored. */
  private List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    referenceReading = Optional.empty();
    for (Trial trial : pending.values()) {
      run.folder().discard(trial);
      requireRoom(trial);
      if (entries.isEmpty() && reference.isPresent()) {
        entries.add(entry(reference.get(), run.folder().emptyReferenceFolder(trial)));
      }
      entries.add(entry(trial, run.folder().folderFor(trial)));
    }
    return entries;
  }

  private Entry entry(Trial trial, Path folder) throws IOException {
    WorkFolder work = new WorkFolder(folder, run.children());
    workFolders.put(trial.server(), work);
    return Entry.of(run.setup().setupOf(trial), work.trialFolder());
  }

  @Override
  public void begins(Lineup.Step step) {
    if (step == Lineup.Step.MEASURING) {
      watch.loadBegins();
    }
    run.display().begins(step, List.copyOf(pending.values()));
  }

  @Override
  public boolean finished(Participant participant) throws IOException {
    String server = participant.entry().name();
    Trial trial = pending.get(server);
    if (trial == null) {
      referenceReading = readingOf(participant);
      closeFolderOf(server);
      return true;
    }
    TrialResult result = TrialReview.of(trial, participant, run.idleWait());
    boolean failed = result.status() == Status.FAILED;
    if (run.children().isCancelledAfter(failed) || watch.pause().isPresent()) {
      return false;
    }
    closeFolderOf(server);
    if (failed && watch.lostAHost()) {
      store(result.causedBy(TrialResult.MachineFault.HOST_LOST));
    } else {
      store(referenceReading.map(result::beside).orElse(result));
    }
    return true;
  }

  private static Optional<TrialResult.Reference> readingOf(Participant participant) {
    if (participant.failure().isPresent()) {
      return Optional.empty();
    }
    return Optional.of(participant.measurement())
        .filter(measured -> Diagnosis.failure(measured.load(), /* expectFaults= */ false).isEmpty())
        .map(
            measured ->
                new TrialResult.Reference(
                    participant.entry().name(),
                    measured.load().okRps(),
                    measured.cpuMicrosPerRequest()));
  }

  private void closeFolderOf(String server) throws IOException {
    requireNonNull(workFolders.remove(server)).close();
  }

  private void store(TrialResult result) throws IOException {
    requireRoom(result.trial());
    TrialResult scrubbed = StoredTexts.scrubbed(result);
    run.folder().save(scrubbed);
    pending.remove(result.trial().server());
    run.stored().accept(scrubbed);
  }

  private void requireRoom(Trial trial) throws IOException {
    if (!run.folder().hasRoom()) {
      run.folder().discard(trial);
      throw new Runner.DiskFullException(run.folder().path());
    }
  }
}
