package dev.hellobench.host.ssh;

import dev.hellobench.host.HostNetwork;
import dev.hellobench.host.machine.PortPool;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Pattern;

/** The addresses and ports of a host behind ssh, as its /proc shows them. */
record SshNetwork(SshConnection connection) implements HostNetwork {
  private static final Pattern LISTENER = Pattern.compile(":(\\p{XDigit}{4}) \\S+ 0A ");

  @Override
  public boolean owns(InetAddress address) {
    return Pattern.compile(" " + Pattern.quote(address.getHostAddress()) + "\\s+/32 host LOCAL")
        .matcher(connection.answer("cat /proc/net/fib_trie"))
        .find();
  }

  @Override
  public Optional<String> publicName() {
    return Optional.of(connection.ssh().hostName());
  }

  @Override
  public Optional<String> harnessAddress() {
    return connection.firstLine("echo ${SSH_CONNECTION%% *}").map(String::strip);
  }

  @Override
  public boolean isFree(int port) {
    return LISTENER
        .matcher(connection.answer("grep -h ' 0A ' /proc/net/tcp /proc/net/tcp6"))
        .results()
        .noneMatch(socket -> Integer.parseInt(socket.group(1), 16) == port);
  }

  @Override
  public Optional<Integer> portFromSystem() {
    return Optional.empty();
  }

  @Override
  public Optional<LongFunction<List<Integer>>> portFinder() {
    return Optional.empty();
  }

  @Override
  public Optional<PortPool> portPool() {
    return Optional.empty();
  }
}
