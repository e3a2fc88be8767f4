package dev.hellobench.measure;

import dev.hellobench.host.HostException;
import dev.hellobench.host.HostLostException;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.probe.Processes.ProcessSample;
import dev.hellobench.measure.probe.StartUp;
import dev.hellobench.measure.server.GcLogFile;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One server on its way through one measurement. If a step fails, it keeps the reason and drops
 * out, and the other servers go on.
 */
public final class Participant {
  private static final long FLOODED_LOG_BYTES = 64 << 20;

  private final Entry entry;
  private final TrialFolder serverFolder;
  private final Generators generators;
  private final Services services;
  private final List<TakenTurn> turns = new ArrayList<>();
  private Optional<StartUp> startUp = Optional.empty();

  private Optional<ServerInstance> instance = Optional.empty();
  private Optional<ScenarioChecks> checks = Optional.empty();
  private Optional<LoadDriver> outsideTool = Optional.empty();
  private WarmUp warmUp = WarmUp.NONE;
  private Optional<LoadResult> sampleLoad = Optional.empty();
  private Optional<TrialMeasurement> reading = Optional.empty();
  private Optional<Instant> loadBegan = Optional.empty();
  private Duration cpuBetweenTurns = Duration.ZERO;
  private volatile Optional<Message> failure = Optional.empty();

  /** A step that can fail. */
  public interface Step<T> {
    void take(T subject) throws IOException, TrialFailure;
  }

  /** {@code serverFolder} is where the server runs, and has its log. */
  Participant(Entry entry, TrialFolder serverFolder, Generators generators, Services services) {
    this.entry = entry;
    this.serverFolder = serverFolder;
    this.generators = generators;
    this.services = services;
  }

  /** For a second process of the same trial. */
  Participant another(TrialSetup setup, TrialFolder folder) {
    return new Participant(Entry.of(setup, folder), folder, generators, services);
  }

  /** Does nothing once a step has failed. */
  public void attempt(Step<Participant> step) {
    if (failure.isPresent()) {
      return;
    }
    try {
      step.take(this);
    } catch (TrialFailure e) {
      failure = Optional.of(e.reason());
    } catch (HostLostException e) {
      failure = Optional.of(e.reason());
    } catch (UsageException e) {
      failure = Optional.of(e.message());
    } catch (IOException e) {
      failure =
          Optional.of(
              Message.of("the operating system reported an error: {0}", HostException.reasonOf(e)));
    }
    if (failure.isPresent()) {
      blameAFailedService();
    }
    stopIfItsLogFloods();
  }

  /** Its errors are then only the symptom. */
  private void blameAFailedService() {
    try {
      services.requireAlive();
    } catch (TrialFailure e) {
      failure = Optional.of(e.reason());
    } catch (IOException unreadableLog) {
      // The trial keeps the reason that it has.
    }
  }

  /** A full disk would fail the other servers too, and each resumed run at the same place. */
  private void stopIfItsLogFloods() {
    File log = RunningServer.logIn(serverFolder).toFile();
    long bytes = log.length();
    if (bytes > FLOODED_LOG_BYTES
        && bytes > Math.min(log.getUsableSpace(), folder().stored("").toFile().getUsableSpace())) {
      failure =
          Optional.of(Message.of("the server's log filled the disk. Make the server log less."));
      stopServer();
      log.delete();
    }
  }

  /**
   * Takes over that process, or starts a fresh one.
   *
   * @param alone nothing else starts now, so the time that it takes means something
   */
  void start(Optional<ServerInstance> running, boolean alone) throws IOException, TrialFailure {
    services.requireAlive();
    instance = running;
    if (running.isEmpty()) {
      instance = Optional.of(new ServerInstance(entry, services, serverFolder));
    }
    checks = Optional.of(new ScenarioChecks(server(), load(), setup().tool(), setup().server()));
    instance().loadedAs(setup());
    Optional<Duration> age = server().age();
    if (alone && running.isEmpty() && age.isPresent()) {
      checks().requireRightAnswer();
      startUp =
          checks()
              .loneRequest()
              .map(
                  first ->
                      new StartUp(
                          age.orElseThrow().plus(first),
                          instance().sample().map(ProcessSample::residentBytes)));
    }
  }

  Optional<StartUp> startUp() {
    return startUp;
  }

  boolean ranOutOfMemory() throws IOException {
    return RunningServer.ranOutOfMemoryIn(serverFolder);
  }

  Path gcLogSinceStart() {
    return GcLogFile.in(serverFolder);
  }

  Services services() {
    return services;
  }

  /** The trial's folder gets the server's command and log, whichever trial it was started for. */
  void copyServerCommands() throws IOException {
    if (!serverFolder.equals(folder())) {
      serverFolder.copyCommandsTo(folder());
    }
    copyServerFiles();
  }

  void copyServerFiles() throws IOException {
    if (!serverFolder.equals(folder())) {
      serverFolder.copyFilesTo(folder());
    }
    services.copyTo(folder());
  }

  public Entry entry() {
    return entry;
  }

  public TrialSetup setup() {
    return entry.setup();
  }

  TrialFolder folder() {
    return entry.trialFolder();
  }

  Optional<ServerInstance> started() {
    return instance;
  }

  ServerInstance instance() {
    return instance.orElseThrow();
  }

  public RunningServer server() {
    return instance().server();
  }

  ServerProcess process() {
    return instance().process();
  }

  Load load() {
    return setup().load(server().address());
  }

  ScenarioChecks checks() {
    return checks.orElseThrow();
  }

  LoadDriver generator() throws IOException {
    return generators.of(setup());
  }

  /** The trial's own load tool. An outside one is started when it is first needed. */
  LoadDriver driver() throws IOException, TrialFailure {
    if (setup().tool().equals(LoadTools.BUILT_IN)) {
      return generator();
    }
    if (outsideTool.isEmpty()) {
      outsideTool = Optional.of(setup().startDriver(setup().tool(), folder()));
      outsideTool.get().awaitReady();
    }
    return outsideTool.get();
  }

  void stopDriver() {
    outsideTool.ifPresent(LoadDriver::close);
  }

  void stopServer() {
    instance.ifPresent(ServerInstance::close);
  }

  public WarmUp warmUp() {
    return warmUp;
  }

  void warmedUp(WarmUp how) {
    warmUp = how;
  }

  /** The latest short load that was like the measured one. */
  Optional<LoadResult> sampleLoad() {
    return sampleLoad;
  }

  void sampled(Optional<LoadResult> result) {
    sampleLoad = result;
  }

  void turnBegins(Instant now) {
    loadBegan = loadBegan.or(() -> Optional.of(now));
  }

  void turnEnded(TakenTurn turn) {
    turns.add(turn);
  }

  /** Empty if its process is unknown, or its load tool cannot take turns. */
  public List<TakenTurn> turns() {
    return List.copyOf(turns);
  }

  /** When its first measured turn began. */
  public Instant loadBegan() {
    return loadBegan.orElseThrow();
  }

  void measured(TrialMeasurement result, Duration betweenTurns) {
    reading = Optional.of(result);
    cpuBetweenTurns = betweenTurns;
  }

  TrialMeasurement reading() {
    return reading.orElseThrow();
  }

  /** Only if it has no {@link #failure}. */
  public Measurement measurement() {
    return reading().measurement();
  }

  /** The part of its CPU time that fell into the turns of other servers. */
  public Duration cpuBetweenTurns() {
    return cpuBetweenTurns;
  }

  public Optional<Message> failure() {
    return failure;
  }

  boolean isOk() {
    return failure.isEmpty();
  }

  void requireOk() throws TrialFailure {
    if (failure.isPresent()) {
      throw new TrialFailure(failure.get());
    }
  }

  /** What is wrong with a server that has started, if it has ended or answers wrongly. */
  public Optional<Message> faultOfServer() {
    try {
      if (checks.isPresent()) {
        server().requireAlive();
        checks.get().requireRightAnswer();
      }
      return Optional.empty();
    } catch (TrialFailure fault) {
      return Optional.of(fault.reason());
    }
  }
}
