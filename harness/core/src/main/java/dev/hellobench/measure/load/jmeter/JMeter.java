package dev.hellobench.measure.load.jmeter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.host.Host;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Capabilities;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.ShownLoad;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.secret.Placeholders;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** Apache JMeter: a thread for each connection. Ours, or the one that JMETER_HOME names. */
public final class JMeter extends LoadTool {
  private static final Set<Trait> TRAITS =
      Set.of(
          Trait.NEW_CONNECTIONS,
          Trait.CUSTOM_REQUESTS,
          Trait.HEAD_REQUESTS,
          Trait.COUNTS_REQUESTS,
          Trait.CHECKS_ANSWERS,
          Trait.SEVERAL_HOSTS,
          Trait.SLOW_START);
  static final String PLAN_FILE = "plan.jmx";
  static final String SETTINGS_FILE = "plan.properties";
  private static final String END_OF_RUN = "... end of run";

  // Threads start one by one. With more, the first may be done before the last has begun.
  private static final int MAX_THREADS = 1_000;

  private final boolean isOurs;

  public JMeter() {
    this(System.getenv("JMETER_HOME"));
  }

  JMeter(@Nullable String jmeterHome) {
    super(
        "jmeter",
        new Capabilities(TRAITS, MAX_THREADS, Capabilities.NO_LIMIT),
        new JMeterInstallation(
            Optional.ofNullable(jmeterHome).filter(folder -> !folder.isBlank())));
    this.isOurs = jmeterHome == null || jmeterHome.isBlank();
  }

  @Override
  public int threads(Load load) {
    return Math.min(load.cores(), load.connections());
  }

  @Override
  public LoadDriver start(LoadSetup setup, Load planned, TrialFolder trialFolder)
      throws IOException {
    return JMeterEngines.areNeededOn(setup.host())
        ? new EngineDriver(setup, this, planned, trialFolder)
        : super.start(setup, planned, trialFolder);
  }

  /** The ports of the engines differ from trial to trial. */
  @Override
  public List<Command> preview(LoadSetup setup, Load load) throws IOException {
    List<Command> commands = new ArrayList<>();
    if (JMeterEngines.areNeededOn(setup.host())) {
      JMeterEngines jmeter = JMeterEngines.plan(setup, this, load);
      for (JMeterEngines.Engine engine : jmeter.engines()) {
        commands.add(new Command(engine.host(), jmeter.engineCommand(engine)));
      }
    }
    commands.add(new Command(Host.local(), new ShownLoad(this, load).command(setup, name())));
    return commands;
  }

  @Override
  public Duration overhead() {
    return Duration.ofSeconds(5);
  }

  @Override
  public List<String> arguments(Load load, String name) {
    List<String> arguments = new ArrayList<>(List.of("-n", "-t", PLAN_FILE, "-q", SETTINGS_FILE));
    // Without -f, the samples would be added to those of an earlier load of that name.
    arguments.addAll(List.of("-f", "-l", samplesFile(name), "-j", name + ".log", "-LWARN"));
    return arguments;
  }

  @Override
  public List<String> shownCommand(LoadSetup setup, Load load, String name) {
    Scenario scenario = load.scenario();
    Set<String> variables = new LinkedHashSet<>(ShownLoad.variablesIn(scenario.sends()).toList());
    ShownLoad.variablesIn(scenario.path() + scenario.expectBody().orElse(""))
        .forEach(variables::add);
    List<String> command = new ArrayList<>(super.shownCommand(setup, load, name));
    if (!variables.isEmpty() && isOurs) {
      // Ours looks for functions such as __P only when it is told to, as that takes time.
      Path installation = JMeterEngines.installationBeside(setup.program(this));
      command.add("-Jsearch_paths=" + installation.resolve("lib").resolve("functions"));
    }
    variables.forEach(variable -> command.add("-J" + variable + "=" + Placeholders.of(variable)));
    return command;
  }

  @Override
  public String variableInFiles(String name) {
    return "${__P(" + name + ")}";
  }

  @Override
  public Map<String, String> inputFiles(Load load) {
    return Map.of(PLAN_FILE, JMeterPlan.of(load), SETTINGS_FILE, JMeterPlan.SETTINGS);
  }

  /** Takes the text of a JTL file: JMeter's standard output has no percentiles. */
  @Override
  public LoadResult parse(String output) throws UnreadableOutputException {
    try {
      return Jtl.read(new StringReader(output), Map.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public LoadResult read(TrialFolder trialFolder, String name)
      throws IOException, UnreadableOutputException {
    return read(trialFolder, name, Map.of());
  }

  /** The samples of several engines, by whose names {@code clocksAhead} gives their clocks. */
  public LoadResult read(TrialFolder trialFolder, String name, Map<String, Duration> clocksAhead)
      throws IOException, UnreadableOutputException {
    Path file = trialFolder.folder().resolve(samplesFile(name));
    // A JMeter that died half-way leaves samples too, which would pass for a whole load.
    if (!trialFolder.output(name).contains(END_OF_RUN) || !Files.exists(file)) {
      throw new UnreadableOutputException("it did not finish its plan; {0}.log may say why", name);
    }
    try (Reader samples = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
      return Jtl.read(samples, clocksAhead);
    }
  }

  private static String samplesFile(String name) {
    return name + ".jtl";
  }
}
