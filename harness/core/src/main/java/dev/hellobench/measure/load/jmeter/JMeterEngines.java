package dev.hellobench.measure.load.jmeter;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Host;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.server.Ports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The commands of JMeter's distributed mode: an engine on each load host, and a controller here.
 * Whoever reaches an engine can run code on its host. So each listens on loopback alone, behind an
 * SSH tunnel, and also demands the key that was made for this one trial.
 *
 * @param callbackPort the engines send their samples to the ports just above it
 */
record JMeterEngines(Path program, List<Engine> engines, int callbackPort) {
  private static final int CALLBACK_PORTS = 3;

  static final String KEY_FILE = "rmi_keystore.jks";

  private static final String LOOPBACK = "127.0.0.1";

  /** One engine, with its share of the connections. */
  record Engine(Host host, int port, int connections) {}

  /** A tunnel has the same port at both its ends. */
  static JMeterEngines plan(LoadSetup setup, JMeter tool, Load load) throws IOException {
    List<Host> hosts = setup.hosts();
    List<Host> ends = Stream.concat(Stream.of(Host.local()), hosts.stream()).toList();
    int firstPort = Ports.freeOnAll(ends, CALLBACK_PORTS + hosts.size());
    List<Engine> engines = new ArrayList<>();
    for (int index = 0; index < hosts.size(); index++) {
      // No connection is lost where they do not divide evenly.
      int share =
          load.connections() / hosts.size() + (index < load.connections() % hosts.size() ? 1 : 0);
      engines.add(new Engine(hosts.get(index), firstPort + CALLBACK_PORTS + index, share));
    }
    return new JMeterEngines(setup.program(tool), engines, firstPort);
  }

  /** The controller runs here, and makes the load itself if this is the load host too. */
  static boolean areNeededOn(Host loadHost) {
    return !loadHost.equals(Host.local());
  }

  static Path installationBeside(Path program) {
    return program.resolveSibling("apache-jmeter");
  }

  /** Valid long before and after today, as the hosts' clocks may differ. */
  static List<String> keyCommand(String keytool, Path file) {
    List<String> command = new ArrayList<>(List.of(keytool, "-J-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-alias", "rmi"));
    command.addAll(List.of("-dname", "CN=hellobench", "-validity", "400", "-startdate", "-200d"));
    command.addAll(List.of("-storetype", "JKS", "-storepass", "changeit", "-keypass", "changeit"));
    command.addAll(List.of("-keystore", file.toString()));
    return command;
  }

  static Map<String, String> inputFiles(Load load) {
    return Map.of(JMeter.PLAN_FILE, JMeterPlan.forEngines(load), JMeter.SETTINGS_FILE, settings());
  }

  static String settings() {
    return JMeterPlan.SETTINGS
        + """
        # The launcher has put TLS in place of JMeter's, which does not work through tunnels.
        server.rmi.ssl.disable=true
        # A thread waits while it sends a batch, so that should be rare.
        mode=StrippedBatch
        num_sample_threshold=1000
        """;
  }

  List<String> engineCommand(Engine engine) {
    Host host = engine.host();
    String installation = host.files().nameOf(installationBeside(program));
    String classPath =
        String.join(
            ":",
            host.files().nameOf(program),
            installation + "/bin/ApacheJMeter.jar",
            installation + "/lib/common.jar");
    List<String> command = tunnelled(JMeterInstallation.jvm(host.jdks().standard()), KEY_FILE);
    command.addAll(List.of("-cp", classPath, "dev.hellobench.jmeter.Main"));
    command.addAll(List.of("-s", "-q", JMeter.SETTINGS_FILE, "-j", "/dev/stdout", "-LWARN"));
    command.add("-Jsearch_paths=" + installation + "/lib/functions");
    command.add("-Lorg.apache.jmeter.engine.util.CompoundVariable=OFF");
    command.add("-Jserver_port=" + engine.port());
    command.add("-Jserver.rmi.localport=" + engine.port());
    command.add("-J" + JMeterPlan.ENGINE_THREADS + "=" + engine.connections());
    command.add("-J" + JMeterPlan.ENGINE_NAME + "=" + host.name());
    return command;
  }

  /** What its files in the trial's folder are named after. */
  String nameOf(Engine engine) {
    return "engine-" + (engines.indexOf(engine) + 1);
  }

  /** The options of the ssh that runs an engine. A shared connection would keep the tunnels. */
  List<String> tunnels(Engine engine) {
    List<String> options = new ArrayList<>(List.of("-o", "ExitOnForwardFailure=yes"));
    options.addAll(List.of("-o", "ControlPath=none", "-L", tunnel(engine.port())));
    IntStream.range(callbackPort, callbackPort + CALLBACK_PORTS)
        .forEach(port -> options.addAll(List.of("-R", tunnel(port))));
    return options;
  }

  /** What turns the command of an ordinary JMeter into the controller's. */
  List<String> controllerCommand(List<String> ordinary, Path key) {
    List<String> command = tunnelled(ordinary, key.toString());
    String addresses =
        engines.stream().map(engine -> LOOPBACK + ":" + engine.port()).collect(joining(","));
    command.addAll(List.of("-R", addresses, "-Jclient.rmi.localport=" + callbackPort));
    return command;
  }

  private static List<String> tunnelled(List<String> java, String keyFile) {
    List<String> command = new ArrayList<>(java);
    command.addAll(
        1, List.of("-Djava.rmi.server.hostname=" + LOOPBACK, "-Dhellobench.tunnel.key=" + keyFile));
    return command;
  }

  private static String tunnel(int port) {
    return LOOPBACK + ":" + port + ":" + LOOPBACK + ":" + port;
  }
}
