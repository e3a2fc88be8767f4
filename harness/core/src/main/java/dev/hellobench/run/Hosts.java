package dev.hellobench.run;

import dev.hellobench.command.Home;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.ssh.Ssh;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.run.store.SetupChoices;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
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
            && plan.parts().stream().anyMatch(part -> part.loadStyle().pinned())
            && plan.servers().stream().anyMatch(server -> server.url().isEmpty());
    ServerLauncher launcher =
        new ServerLauncher(
            Home.find().path(),
            jdks.own(),
            plan.jvmArgs(),
            pin ? Cores.split() : Optional.empty(),
            addressFor(plan));
    return RunSetup.assemble(plan, launcher, jdks.usedBy(plan), loaders(), choices.insecure());
  }

  private JdkChoice jdksFor(Plan plan) {
    Jdk usual = JvmOptions.jdk(choices.jdk(), server());
    return JdkChoice.of(
        plan, choices.jdk().isPresent() ? usual : JdkChoice.forAllServers(plan, usual));
  }

  private Host server() {
    return choices.serverHost().map(connected::get).orElse(Host.local());
  }

  private List<Host> loaders() {
    return choices.loadHosts().isEmpty()
        ? List.of(Host.local())
        : choices.loadHosts().stream().distinct().map(connected::get).toList();
  }

  /** The load goes to a host that the user named, or to this one, and never to a guess. */
  private Address addressFor(Plan plan) {
    plan.servers().forEach(spec -> spec.url().ifPresent(url -> requireMeaningful(spec, url)));
    if (areThisMachine() || plan.servers().stream().allMatch(spec -> spec.url().isPresent())) {
      return Address.LOOPBACK;
    }
    String name =
        choices.serverAddress().or(server().network()::publicName).orElseGet(this::ourAddress);
    InetAddress address = resolve(name);
    if (address.isLoopbackAddress() && !shareOneLoopback()) {
      throw new UsageException(
          "{0} is a loopback address, so load from another machine would not reach the server. Give"
              + " --server-address.",
          name);
    }
    // Behind NAT a machine cannot listen on the address that others know it by.
    return new Address(
        address.getHostAddress(),
        server().network().owns(address)
            ? address.getHostAddress()
            : address instanceof Inet6Address ? "::" : "0.0.0.0");
  }

  /** Whether all hosts are really one machine, as with --server-host localhost. */
  private boolean shareOneLoopback() {
    List<String> network =
        List.of("sh", "-c", "cat /proc/sys/kernel/random/boot_id && readlink /proc/self/ns/net");
    return machines().map(each -> each.run(network)).distinct().count() == 1;
  }

  private void requireMeaningful(ServerSpec spec, ServerUrl url) {
    InetAddress address = resolve(url.host());
    if (address.isLoopbackAddress() && !areThisMachine() && !shareOneLoopback()) {
      throw new UsageException(
          "{0} is a loopback address, so it is a different server on each machine. Give an address"
              + " that all the machines can reach.",
          url.origin());
    }
    if (server().equals(Host.local())
        && spec.own().flatMap(OwnServer::pid).isPresent()
        && !server().network().owns(address)) {
      throw new UsageException(
          "{0} is not on this machine, so its process cannot be watched from here. Add"
              + " --server-host.",
          url.origin());
    }
  }

  /** This machine's address as the first load host sees it. A router's address is refused. */
  private String ourAddress() {
    String seen = loaders().get(0).network().harnessAddress().orElse("");
    if (seen.isEmpty() || !server().network().owns(resolve(seen))) {
      throw new UsageException(
          "cannot tell by which address {0} reaches this machine. Give --server-address.",
          loaders().get(0).name());
    }
    return seen;
  }

  private static InetAddress resolve(String name) {
    try {
      return InetAddress.getByName(name);
    } catch (UnknownHostException e) {
      throw new UsageException(
          "cannot find the host '{0}'. Give --url or --server-address a name or an address that"
              + " this machine can reach.",
          name);
    }
  }

  private Stream<Host> machines() {
    return Stream.concat(Stream.of(Host.local(), server()), loaders().stream());
  }

  @Override
  public void close() {
    connected.values().parallelStream().forEach(Host::disconnect);
  }
}
