package dev.hellobench.run;

import dev.hellobench.command.Home;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.host.Host;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.ssh.Ssh;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.run.store.SetupChoices;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The machines of a run, and how a plan is set up on them. Closing it ends the SSH connections. */
final class Hosts implements AutoCloseable {
  private final Map<String, Host> connected = new LinkedHashMap<>();
  private final SetupChoices choices;

  private Hosts(SetupChoices choices) {
    this.choices = choices;
  }

  static Hosts connect(SetupChoices choices) throws IOException {
    Hosts hosts = new Hosts(choices);
    try {
      Stream<String> names =
          Stream.concat(choices.serverHost().stream(), choices.loadHosts().stream());
      for (String name : names.distinct().toList()) {
        hosts.connected.put(name, new Ssh(name, choices.sshConfig().map(Path::of)).connect());
      }
      return hosts;
    } catch (IOException | RuntimeException e) {
      hosts.close();
      throw e;
    }
  }

  boolean areThisMachine() {
    return connected.isEmpty();
  }

  /** Replaces the tools and JDKs that are not installed. */
  RunSetup setUpWithSubstitutes(Plan asked) {
    JdkChoice jdks = jdksFor(asked);
    return setUp(jdks.applyTo(new ToolChoice(Home.find(), loaders()).applyTo(asked)), jdks);
  }

  RunSetup setUpExactly(Plan plan) {
    return setUp(plan, jdksFor(plan));
  }

  private RunSetup setUp(Plan plan, JdkChoice jdks) {
    // The harness reads the recording from the server's disk.
    if (choices.profile() && choices.serverHost().isPresent()) {
      throw new UsageException(
          "--profile needs the servers on this machine. Run hellobench on the servers' machine, and"
              + " use --load-host.");
    }
    boolean pin =
        choices.pin()
            && areThisMachine()
            && plan.servers().stream().anyMatch(server -> server.url().isEmpty());
    ServerLauncher launcher =
        new ServerLauncher(
            Home.find().path(),
            jdks.own(),
            plan.jvmArgs(),
            pin ? Cores.split() : Optional.empty(),
            new Addressing(server(), loaders(), choices.serverAddress()).addressFor(plan));
    return RunSetup.assemble(plan, launcher, jdks.usedBy(plan), loaders(), choices.insecure());
  }

  private JdkChoice jdksFor(Plan plan) {
    return JdkChoice.of(plan, JvmOptions.jdk(choices.jdk(), server()));
  }

  private Host server() {
    return choices.serverHost().map(connected::get).orElse(Host.local());
  }

  private List<Host> loaders() {
    return choices.loadHosts().isEmpty()
        ? List.of(Host.local())
        : choices.loadHosts().stream().distinct().map(connected::get).toList();
  }

  @Override
  public void close() {
    connected.values().parallelStream().forEach(Host::disconnect);
  }
}
