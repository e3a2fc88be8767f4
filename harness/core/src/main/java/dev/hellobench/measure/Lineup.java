package dev.hellobench.measure;

import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/**
 * The measuring engine. It starts servers together, warms each up, and loads them in turns, so that
 * a change in the machine's speed hits all alike. They stay up for the next load, until it is
 * closed.
 */
public final class Lineup implements AutoCloseable {
  private static final Duration LONGEST_BACKLOG = Duration.ofSeconds(1);

  private final ServerFolders folders;
  private final Turns turns;
  private final Map<String, ServerInstance> running = new HashMap<>();
  private Optional<Services> services = Optional.empty();

  /** The steps of a measurement. */
  public enum Step {
    STARTING,
    WARMING_UP,
    MEASURING
  }

  /** Follows a measurement. */
  public interface Listener {
    default void begins(Step step) {}

    /** Called once for each server, while it is still up. Returns false to leave out the rest. */
    boolean finished(Participant participant) throws IOException;
  }

  /** The {@code seed} decides the order of the turns. */
  public Lineup(ServerFolders folders, IdleWait idleWait, long seed) {
    this.folders = folders;
    this.turns = new Turns(idleWait, new Random(seed));
  }

  /** Measures these servers under one workload. Their names must differ. */
  public void measure(List<Entry> entries, Listener listener) throws IOException {
    stop(
        name ->
            entries.stream()
                .anyMatch(
                    entry ->
                        entry.name().equals(name)
                            && !requireNonNull(running.get(name)).suits(entry.setup())));
    Services theirs = servicesFor(entries.get(0));
    List<Participant> all = new ArrayList<>();
    List<Participant> neverIdle;
    try (Generators generators = new Generators(folders.ofGenerator(entries.get(0)))) {
      for (Entry entry : entries) {
        all.add(new Participant(entry, folders.of(entry), generators, theirs));
      }
      listener.begins(Step.STARTING);
      start(all);
      listener.begins(Step.WARMING_UP);
      warmUp(all);
      listener.begins(Step.MEASURING);
      neverIdle = load(all, listener);
    } finally {
      all.forEach(Participant::stopDriver);
    }
    for (Participant participant : neverIdle) {
      measure(List.of(participant.entry()), listener);
      stop(participant.entry().name()::equals);
    }
  }

  /** Servers know the addresses of their services, so new services need new servers. */
  private Services servicesFor(Entry first) throws IOException {
    if (services.isPresent() && !services.get().suit(first.setup())) {
      stop(any -> true);
    }
    if (services.isEmpty()) {
      services = Optional.of(Services.start(first.setup(), name -> folders.ofService(name, first)));
    }
    return services.get();
  }

  private void start(List<Participant> all) throws IOException {
    boolean alone = all.size() == 1;
    if (!alone) {
      all.get(0).attempt(Participant::generator); // It warms itself up while the servers start.
    }
    List<Participant> slowestFirst =
        all.stream()
            .sorted(
                Comparator.comparing(
                        (Participant each) -> each.setup().server().model().typicalWarmUp())
                    .reversed())
            .toList();
    try {
      Parallel.aFewAtOnce(
          slowestFirst,
          each ->
              each.attempt(
                  it -> it.start(Optional.ofNullable(running.get(it.entry().name())), alone)));
    } finally {
      all.forEach(
          each -> each.started().ifPresent(instance -> running.put(each.entry().name(), instance)));
    }
    all.get(0).attempt(Participant::generator);
    for (Participant participant : all) {
      participant.copyServerCommands();
    }
  }

  private static void warmUp(List<Participant> all) {
    Parallel.all(all, each -> each.attempt(it -> it.checks().requireRightAnswer()));
    WarmUpRunner.warmUp(all);
    Parallel.all(
        all,
        each ->
            each.attempt(
                it -> {
                  // Check again: a cold server is so slow that it may only seem to wait as asked.
                  it.checks().requireRightAnswer();
                  it.checks().timeLoneRequests();
                }));
    all.forEach(each -> each.attempt(it -> it.instance().pin(it.folder())));
  }

  /** Returns those that were left out, because they would take CPU time from the others' turns. */
  private List<Participant> load(List<Participant> all, Listener listener) throws IOException {
    int count = TurnPlan.count(all.stream().filter(Participant::isOk).toList());
    Map<Participant, Double> idleCores =
        IdleCheck.idleCores(all.stream().filter(Participant::isOk).toList(), count);
    List<Participant> neverIdle =
        all.stream()
            .filter(
                each ->
                    each.setup().server().url().isEmpty()
                        && idleCores.getOrDefault(each, 0.0) >= IdleCheck.IDLE_CORES)
            .toList();
    stopProcesses(name -> neverIdle.stream().anyMatch(each -> each.entry().name().equals(name)));

    List<Participant> others = new ArrayList<>(all);
    others.removeAll(neverIdle);
    List<Participant> ready = others.stream().filter(Participant::isOk).toList();
    List<Participant> inTurns = count > 1 ? ready : TurnPlan.backToBack(ready);
    loadInTurns(inTurns, count, idleCores);
    // Their results are stored before the next load begins, so that a kill cannot lose them.
    others.sort(Comparator.comparing(each -> count == 1 && !inTurns.contains(each)));
    for (Participant participant : others) {
      if (!inTurns.contains(participant)) {
        participant.attempt(this::loadUnbroken);
      }
      if (!finish(participant, listener)) {
        return List.of();
      }
    }
    return neverIdle;
  }

  private void loadInTurns(
      List<Participant> participants, int count, Map<Participant, Double> idleCores) {
    List<Measurer> measurers =
        participants.stream()
            .map(each -> new Measurer(each, each.load(), each.folder(), participants.size()))
            .toList();
    if (!measurers.isEmpty()) {
      turns.measure(measurers, count, idleCores);
    }
    for (Measurer measurer : measurers) {
      measurer
          .participant()
          .attempt(
              it ->
                  it.measured(
                      TrialMeasurement.of(it.setup(), it.load(), measurer.measurement()),
                      measurer.cpuBetweenTurns()));
    }
  }

  private void loadUnbroken(Participant participant) throws IOException, TrialFailure {
    TrialSetup setup = participant.setup();
    Load load = participant.load();
    if (load.scenario().hold().isPresent()) {
      participant.measured(
          new HoldRunner(participant, load.scenario().hold().get()).measure(), Duration.ZERO);
      return;
    }
    participant.measured(
        setup.slo().isPresent()
            ? new SweepRunner(participant, turns, setup.slo().get())
                .sweep(load, setup.pacing().orElseThrow().rates())
            : TrialMeasurement.of(
                setup,
                load,
                turns.measureAlone(new Measurer(participant, load, participant.folder(), 1))),
        Duration.ZERO);
  }

  private boolean finish(Participant participant, Listener listener) throws IOException {
    participant.copyServerFiles();
    boolean goOn = listener.finished(participant);
    participant.stopDriver();
    if (!participant.isOk() || leavesBacklog(participant.reading())) {
      stopProcesses(participant.entry().name()::equals);
    }
    return goOn;
  }

  /** Requests that are still queued in the server would take time from the next load. */
  private static boolean leavesBacklog(TrialMeasurement reading) {
    LoadResult result = reading.measurement().load();
    return result.detail().isPresent()
        ? !result.isAllAnswered()
        : reading.load().connections() > result.okRps() * Durations.inSeconds(LONGEST_BACKLOG);
  }

  /** Stops the servers whose names match. */
  public void stop(Predicate<String> names) throws IOException {
    stopProcesses(names);
    if (running.isEmpty()) {
      services.ifPresent(Services::close);
      services = Optional.empty();
    }
    folders.keepOnly(running.keySet());
  }

  /** Leaves the folders, since a trial that is not finished yet needs its server's log. */
  private void stopProcesses(Predicate<String> names) {
    List<String> matching = running.keySet().stream().filter(names).toList();
    // All at once, as a JVM idles for 300 ms before it exits.
    Parallel.all(matching.stream().map(running::remove).toList(), ServerInstance::close);
  }

  @Override
  public void close() throws IOException {
    stop(any -> true);
  }
}
