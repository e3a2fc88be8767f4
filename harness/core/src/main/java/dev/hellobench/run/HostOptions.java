package dev.hellobench.run;

import dev.hellobench.command.OptionValues;
import dev.hellobench.host.ssh.Ssh;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that put the server or the load on other machines. */
final class HostOptions {
  @Option(
      names = "--server-host",
      paramLabel = "HOST",
      description = "Run the servers there, over SSH.")
  private @Nullable String serverHost;

  @Option(
      names = "--load-host",
      paramLabel = "A,B",
      description = "Send the load from there, over SSH. Several share it through JMeter.")
  private List<String> loadHosts = new ArrayList<>();

  @Option(
      names = "--server-address",
      paramLabel = "NAME",
      description = "Where the load finds the server's machine. Default: where ssh does.")
  private @Nullable String serverAddress;

  @Option(names = "--ssh-config", paramLabel = "FILE", description = "In place of ~/.ssh/config.")
  private @Nullable Path sshConfig;

  Hosts connect() throws IOException {
    if (serverAddress != null && serverHost == null && loadHosts.isEmpty()) {
      throw new UsageException(
          "--server-address needs --server-host or --load-host. For a server that is running"
              + " already, use --url.");
    }
    Function<String, Ssh> ssh = name -> new Ssh(name, Optional.ofNullable(sshConfig));
    return Hosts.connect(
        OptionValues.one("--server-host", serverHost, ssh),
        OptionValues.list("--load-host", loadHosts, ssh).orElse(List.of()),
        OptionValues.one("--server-address", serverAddress, HostOptions::address));
  }

  private static String address(String text) {
    if (!text.matches("[A-Za-z0-9][A-Za-z0-9.-]*|[\\p{XDigit}:]+")) {
      throw new UsageException(
          "'" + text + "' is not a host's name or address. Give it without a scheme or a port.");
    }
    return text;
  }
}
