package dev.hellobench.run;

import dev.hellobench.host.Host;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.UsageException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the address at which the load hosts reach the server. */
record Addressing(Host server, List<Host> loaders, Optional<String> namedAddress) {
  /** The load goes to a host that the user named, or to this one, and never to a guess. */
  Address addressFor(Plan plan) {
    plan.servers().forEach(spec -> spec.url().ifPresent(url -> requireMeaningful(spec, url)));
    if (areThisMachine() || plan.servers().stream().allMatch(spec -> spec.url().isPresent())) {
      return Address.LOOPBACK;
    }
    String name = namedAddress.or(server.network()::publicName).orElseGet(this::ourAddress);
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
        server.network().owns(address)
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
    if (server.equals(Host.local())
        && spec.own().flatMap(OwnServer::pid).isPresent()
        && !server.network().owns(address)) {
      throw new UsageException(
          "{0} is not on this machine, so its process cannot be watched from here. Add"
              + " --server-host.",
          url.origin());
    }
  }

  /** This machine's address as the first load host sees it. A router's address is refused. */
  private String ourAddress() {
    String seen = loaders.get(0).network().harnessAddress().orElse("");
    if (seen.isEmpty() || !server.network().owns(resolve(seen))) {
      throw new UsageException(
          "cannot tell by which address {0} reaches this machine. Give --server-address.",
          loaders.get(0).name());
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

  private boolean areThisMachine() {
    return machines().distinct().count() == 1;
  }

  private Stream<Host> machines() {
    return Stream.concat(Stream.of(Host.local(), server), loaders.stream());
  }
}
