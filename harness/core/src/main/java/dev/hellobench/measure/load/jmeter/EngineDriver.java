package dev.hellobench.measure.load.jmeter;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.ShownLoad;
import dev.hellobench.measure.load.ToolDriver;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Splits a load among JMeter's engines on the load hosts, and merges their samples. */
final class EngineDriver implements LoadDriver {
  private static final Duration START_LIMIT = Duration.ofSeconds(60);
  private static final Duration POLL = Duration.ofMillis(100);

  private final LoadSetup setup;
  private final JMeter tool;
  private final TrialFolder trialFolder;
  private final JMeterEngines jmeter;
  private final TempFolder keys;

  private final Map<JMeterEngines.Engine, ChildProcess> running = new LinkedHashMap<>();
  private final Map<String, Duration> clocksAhead = new HashMap<>();

  EngineDriver(LoadSetup setup, JMeter tool, Load planned, TrialFolder trialFolder)
      throws IOException {
    this.setup = setup;
    this.tool = tool;
    this.trialFolder = trialFolder;
    this.jmeter = JMeterEngines.plan(setup, tool, planned);
    this.keys = new TempFolder();
  }

  @Override
  public LoadTool tool() {
    return tool;
  }

  @Override
  public int threads(Load load) {
    return jmeter.engines().stream()
        .mapToInt(engine -> Math.min(engine.connections(), setup.coresOn(engine.host())))
        .sum();
  }

  @Override
  public void awaitReady() throws IOException, TrialFailure {
    makeKey();
    Path settings = trialFolder.folder().resolve(JMeter.SETTINGS_FILE);
    Files.writeString(settings, JMeterEngines.settings());
    for (JMeterEngines.Engine engine : jmeter.engines()) {
      engine.host().files().put(key());
      engine.host().files().put(settings);
      File output = trialFolder.folder().resolve(jmeter.nameOf(engine) + ".txt").toFile();
      ProcessBuilder builder = new ProcessBuilder(jmeter.engineCommand(engine));
      builder.redirectErrorStream(true).redirectOutput(output);
      TrialFolder onItsHost = trialFolder.on(engine.host());
      running.put(
          engine, onItsHost.start("Start a JMeter engine", builder, jmeter.tunnels(engine)));
    }
    long startNanos = System.nanoTime();
    for (JMeterEngines.Engine engine : jmeter.engines()) {
      while (!trialFolder.output(jmeter.nameOf(engine)).contains("Created remote object")) {
        requireEngines();
        if (Durations.since(startNanos).compareTo(START_LIMIT) > 0) {
          throw new TrialFailure(
              "the JMeter engine on {0} did not start in time.", engine.host().name());
        }
        LockSupport.parkNanos(POLL.toNanos());
      }
    }
  }

  @Override
  public Optional<CpuUse> run(String purpose, Load load, TrialFolder folder, String name)
      throws IOException, TrialFailure {
    ToolDriver.writeInputs(JMeterEngines.inputFiles(load), folder);
    for (Host host : setup.hosts()) {
      clocksAhead.put(host.name(), host.clockAhead());
    }
    Duration cpuBefore = cpu();
    List<String> command = jmeter.controllerCommand(setup.command(tool, load, name), key());
    ToolDriver ordinary = new ToolDriver(setup, tool);
    List<String> shown =
        jmeter.controllerCommand(new ShownLoad(tool, load).command(setup, name), key());
    try (ChildProcess controller =
        folder.showing(shown).start(purpose, ordinary.process(command, folder, name))) {
      long startNanos = System.nanoTime();
      // The controller would wait for a lost engine for ever.
      while (!controller.endsWithin(POLL)) {
        requireEngines();
        ordinary.requireInTime(load, Durations.since(startNanos));
      }
    } finally {
      ToolDriver.writeInputs(new ShownLoad(tool, load).files(JMeterEngines::inputFiles), folder);
    }
    requireEngines();

    // The engines rest while the controller starts, so its time is no measure of how busy they
    // were.
    return Optional.of(new CpuUse(cpu().minus(cpuBefore), load.duration()));
  }

  @Override
  public LoadResult parse(TrialFolder folder, String name)
      throws IOException, UnreadableOutputException {
    return tool.read(folder, name, clocksAhead);
  }

  private Duration cpu() {
    return running.values().stream()
        .flatMap(engine -> engine.cpu().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }

  private void requireEngines() throws IOException, TrialFailure {
    for (Map.Entry<JMeterEngines.Engine, ChildProcess> engine : running.entrySet()) {
      if (!engine.getValue().isAlive()) {
        throw LoadDriver.failure(
            Message.of(
                "the JMeter engine on {0} was lost, so its part of the load is missing.",
                engine.getKey().host().name()),
            trialFolder.output(jmeter.nameOf(engine.getKey())));
      }
    }
  }

  private void makeKey() throws TrialFailure {
    if (Jdk.current()
        .program("keytool")
        .flatMap(keytool -> Host.local().outputOf(JMeterEngines.keyCommand(keytool, key())))
        .isEmpty()) {
      throw new TrialFailure("keytool could not make a key for JMeter's engines. Use a full JDK.");
    }
  }

  /** Not in the trial's folder, which gets passed around. */
  private Path key() {
    return keys.path().resolve(JMeterEngines.KEY_FILE);
  }

  @Override
  public void close() {
    running.values().parallelStream().forEach(ChildProcess::close);
    keys.close();
  }
}
