package dev.hellobench.measure.load.jmeter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.ShownLoad;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.secret.Placeholders;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Apache JMeter: a thread for each connection. Ours, or the one that JMETER_HOME names. */
public final class JMeter implements LoadTool {
  private static final Path OUR_JAR = Path.of("harness", "jmeter", "target", "jmeter.jar");
  private static final String INSTALLED_JAR = "bin/ApacheJMeter.jar";
  static final String PLAN_FILE = "plan.jmx";
  static final String SETTINGS_FILE = "plan.properties";
  private static final String LAST_WORDS = "... end of run";

  // Threads start one by one. With more, the first may be done before the last has begun.
  private static final int MAX_THREADS = 1_000;

  private final Optional<String> jmeterHome;

  public JMeter() {
    this(System.getenv("JMETER_HOME"));
  }

  JMeter(@Nullable String jmeterHome) {
    this.jmeterHome = Optional.ofNullable(jmeterHome).filter(folder -> !folder.isBlank());
  }

  @Override
  public String name() {
    return "jmeter";
  }

  /** A wrong JMETER_HOME finds nothing, or the user would take our JMeter for their own. */
  @Override
  public Optional<Path> find(Path home) {
    File jar =
        jmeterHome
            .map(folder -> new File(folder, INSTALLED_JAR))
            .orElse(home.resolve(OUR_JAR).toFile());
    return jar.isFile() ? Optional.of(jar.toPath().toAbsolutePath()) : Optional.empty();
  }

  /** Not through JMeter's script, whose CPU time would be read in place of the JVM's. */
  @Override
  public List<String> launch(Path program) {
    return Stream.concat(jvm(Jdk.current()).stream(), Stream.of("-jar", program.toString()))
        .toList();
  }

  static List<String> jvm(Jdk jdk) {
    // The heap is the one that the script would give it. Newer JDKs warn of its use of Unsafe.
    return List.of(
        jdk.java(),
        "-Xmx1g",
        "-XX:+ExitOnOutOfMemoryError",
        "-Dsun.misc.unsafe.memory.access=allow");
  }

  /** With load hosts too, it is started here, and directs the {@link JMeterEngines} there. */
  @Override
  public Optional<Path> find(Path home, Host host) {
    if (!host.isLocal() && jmeterHome.isPresent()) {
      throw new UsageException(
          "load hosts get the JMeter that comes with hellobench, and all must be alike. Unset"
              + " JMETER_HOME.");
    }
    return find(home);
  }

  @Override
  public void supply(Path program, Host host) throws IOException {
    host.supply(program);
    host.supply(JMeterEngines.installationBeside(program));
  }

  @Override
  public String howToInstall(Platform platform) {
    return jmeterHome
        .map(
            folder ->
                "JMETER_HOME is '"
                    + folder
                    + "', which has no "
                    + INSTALLED_JAR
                    + ". Set it to JMeter's folder, or unset it to use the JMeter that comes with"
                    + " hellobench.")
        .orElse("Build it with: mvn verify");
  }

  /** From the jar's manifest, since JMeter takes a second or more to say it. */
  @Override
  public Optional<String> version(Path program) {
    try (JarFile jar = new JarFile(program.toFile())) {
      return Optional.ofNullable(jar.getManifest())
          .map(
              manifest ->
                  manifest.getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION))
          .map(version -> jmeterHome.isPresent() ? version + " from JMETER_HOME" : version);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public boolean countsRequests() {
    return true;
  }

  @Override
  public boolean isSlowToStart() {
    return true;
  }

  @Override
  public int threads(Load load) {
    return Math.min(load.cores(), load.connections());
  }

  @Override
  public Optional<String> obstacle(Scenario scenario, int connections) {
    if (scenario.pipeline() > 1) {
      return Optional.of("jmeter cannot pipeline requests. Use --tool builtin.");
    }
    if (!JMeterPlan.canHold(scenario.sends())) {
      return Optional.of(
          "jmeter would change a ${ or a control character in this request. Use --tool builtin.");
    }
    if (connections > MAX_THREADS) {
      return Optional.of(
          "jmeter needs a thread for each connection, and gets at most "
              + MAX_THREADS
              + ". Use --tool builtin.");
    }
    return Optional.empty();
  }

  @Override
  public List<String> arguments(Load load, String name) {
    // Without -f, the samples would be added to those of an earlier load of that name.
    return List.of(
        "-n",
        "-t",
        PLAN_FILE,
        "-q",
        SETTINGS_FILE,
        "-f",
        "-l",
        samplesFile(name),
        "-j",
        name + ".log",
        "-LWARN");
  }

  @Override
  public boolean checksAnswers() {
    return true;
  }

  @Override
  public List<String> shownCommand(List<String> launch, Load load, String name) {
    Scenario scenario = load.scenario();
    List<String> variables =
        Stream.concat(
                ShownLoad.variablesIn(scenario.sends()),
                ShownLoad.variablesIn(scenario.path() + scenario.expectBody().orElse("")))
            .distinct()
            .toList();
    List<String> command = new ArrayList<>(LoadTool.super.shownCommand(launch, load, name));
    if (!variables.isEmpty() && jmeterHome.isEmpty()) {
      // Ours looks for functions such as __P only when it is told to, as that takes time.
      Path installation = JMeterEngines.installationBeside(Path.of(launch.get(launch.size() - 1)));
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
      return Jtl.read(new StringReader(output));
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
    if (!trialFolder.output(name).contains(LAST_WORDS) || !Files.exists(file)) {
      throw new UnreadableOutputException(
          "it did not finish its plan; " + name + ".log may say why");
    }
    try (Reader samples = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
      return Jtl.read(samples, clocksAhead);
    }
  }

  private static String samplesFile(String name) {
    return name + ".jtl";
  }
}
