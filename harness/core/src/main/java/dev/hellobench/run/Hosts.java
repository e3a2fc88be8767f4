package dev.hellobench.run;

import dev.hellobench.host.Host;
import dev.hellobench.host.ssh.Ssh;
import dev.hellobench.measure.server.Address;
import dev.hellobench.suite.Plan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The machines of a run. Closing it ends the connections to the other ones. */
final class Hosts implements AutoCloseable {
  private final Map<Ssh, Host> connected = new HashMap<>();
  private final Optional<String> namedAddress;
  private Host server = Host.local();
  private List<Host> loaders = List.of(Host.local());

  private Hosts(Optional<String> namedAddress) {
    this.namedAddress = namedAddress;
  }

  /** This machine takes each side for which no other is named. */
  static Hosts connect(Optional<Ssh> server, List<Ssh> loaders, Optional<String> serverAddress)
      throws IOException {
    Hosts hosts = new Hosts(serverAddress);
    try {
      if (server.isPresent()) {
        hosts.server = hosts.reach(server.get());
      }
      List<Host> reached = new ArrayList<>();
      for (Ssh loader : loaders.stream().distinct().toList()) {
        reached.add(hosts.reach(loader));
      }
      hosts.loaders = reached.isEmpty() ? hosts.loaders : reached;
      return hosts;
    } catch (IOException | RuntimeException e) {
      hosts.close();
      throw e;
    }
  }

  private Host reach(Ssh ssh) throws IOException {
    Host host = connected.containsKey(ssh) ? connected.get(ssh) : ssh.connect();
    connected.put(ssh, host);
    return host;
  }

  Host server() {
    return server;
  }

  List<Host> loaders() {
    return loaders;
  }

  boolean areThisMachine() {
    return connected.isEmpty();
  }

  Address addressFor(Plan plan) {
    return new Addressing(server, loaders, namedAddress).addressFor(plan);
  }

  @Override
  public void close() {
    connected.values().parallelStream().forEach(Host::disconnect);
  }
}
