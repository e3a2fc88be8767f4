package dev.hellobench.run;

import dev.hellobench.model.Contender;
import dev.hellobench.model.OwnServer;
import dev.hellobench.model.Plan;
import dev.hellobench.model.ServerUrl;
import dev.hellobench.model.UsageException;
import dev.hellobench.process.Host;
import dev.hellobench.process.Ssh;
import dev.hellobench.process.SshHost;
import dev.hellobench.server.Address;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The machines of a run. Closing it ends the connections to the other ones. */
public final class Hosts implements AutoCloseable {
  private final Map<Ssh, SshHost> connected = new HashMap<>();
  private final Optional<String> namedAddress;
  private Host server = Host.local();
  private List<Host> loaders = List.of(Host.local());

  private Hosts(Optional<String> namedAddress) {
    this.namedAddress = namedAddress;
  }

  /** This machine takes each side for which no other is named. */
  public static Hosts connect(
      Optional<Ssh> server, List<Ssh> loaders, Optional<String> serverAddress) throws IOException {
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

  private SshHost reach(Ssh ssh) throws IOException {
    SshHost host = connected.containsKey(ssh) ? connected.get(ssh) : SshHost.connect(ssh);
    connected.put(ssh, host);
    return host;
  }

  public Host server() {
    return server;
  }

  public List<Host> loaders() {
    return loaders;
  }

  public boolean areThisMachine() {
    return connected.isEmpty();
  }

  /** The load goes to a host that the user named, or to this one, and never to a guess. */
  public Address addressFor(Plan plan) {
    plan.servers()
        .forEach(contender -> contender.url().ifPresent(url -> requireMeaningful(contender, url)));
    if (areThisMachine()
        || plan.servers().stream().allMatch(contender -> contender.url().isPresent())) {
      return Address.LOOPBACK;
    }
    String name =
        namedAddress.orElseGet(
            () -> server instanceof SshHost remote ? remote.ssh().hostName() : ourAddress());
    InetAddress address = resolve(name);
    if (address.isLoopbackAddress() && !shareOneLoopback()) {
      throw new UsageException(
          name
              + " is each machine's name for itself, so the load would not reach the server. Give"
              + " --server-address.");
    }
    // Behind NAT a machine cannot listen on the address that others know it by.
    return new Address(
        address.getHostAddress(),
        owns(server, address)
            ? address.getHostAddress()
            : address instanceof Inet6Address ? "::" : "0.0.0.0");
  }

  /** As with --server-host localhost. */
  private boolean shareOneLoopback() {
    List<String> network =
        List.of("sh", "-c", "cat /proc/sys/kernel/random/boot_id && readlink /proc/self/ns/net");
    return Stream.concat(Stream.of(Host.local(), server), loaders.stream())
            .map(each -> each.run(network))
            .distinct()
            .count()
        == 1;
  }

  private void requireMeaningful(Contender contender, ServerUrl url) {
    InetAddress address = resolve(url.origin().getHost());
    if (address.isLoopbackAddress() && !areThisMachine() && !shareOneLoopback()) {
      throw new UsageException(
          url.origin()
              + " is another server on each machine. Give the address by which the others know"
              + " it.");
    }
    if (server.isLocal()
        && contender.own().flatMap(OwnServer::pid).isPresent()
        && !owns(server, address)) {
      throw new UsageException(
          url.origin()
              + " is not on this machine, so its process cannot be watched from here. Add"
              + " --server-host.");
    }
  }

  /** As the first load host sees it, provided that it is really ours and not a router's. */
  private String ourAddress() {
    String seen = ((SshHost) loaders.get(0)).answer("echo ${SSH_CONNECTION%% *}").strip();
    if (seen.isEmpty() || !owns(Host.local(), resolve(seen))) {
      throw new UsageException(
          "cannot tell by which address "
              + loaders.get(0).name()
              + " reaches this machine. Give --server-address.");
    }
    return seen;
  }

  private static boolean owns(Host host, InetAddress address) {
    if (host instanceof SshHost remote) {
      return Pattern.compile(" " + Pattern.quote(address.getHostAddress()) + "\\s+/32 host LOCAL")
          .matcher(remote.answer("cat /proc/net/fib_trie"))
          .find();
    }
    try {
      return address.isLoopbackAddress()
          || address.isAnyLocalAddress()
          || NetworkInterface.getByInetAddress(address) != null;
    } catch (SocketException e) {
      return false;
    }
  }

  private static InetAddress resolve(String name) {
    try {
      return InetAddress.getByName(name);
    } catch (UnknownHostException e) {
      throw new UsageException(
          "this machine knows no host '"
              + name
              + "'. Give a name or an address that it can reach, in --url or --server-address.");
    }
  }

  @Override
  public void close() {
    connected.values().parallelStream().forEach(SshHost::close);
  }
}
