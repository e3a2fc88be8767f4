package dev.hellobench.run;

import dev.hellobench.command.JvmOptions;
import dev.hellobench.command.OptionValues;
import dev.hellobench.host.ssh.Ssh;
import dev.hellobench.run.store.SetupChoices;
import dev.hellobench.text.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose the machines and the JDK of a run. */
final class SetupOptions {
  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Option(
      names = "--server-host",
      paramLabel = "HOST",
      description = "Run the servers on this host, over SSH.")
  private @Nullable String serverHost;

  @Option(
      names = "--load-host",
      paramLabel = "A,B",
      description = "Send the load from these hosts, over SSH. More than one needs JMeter.")
  private List<String> loadHosts = new ArrayList<>();

  @Option(
      names = "--server-address",
      paramLabel = "NAME",
      description = "The address that the load is sent to. Default: the one that ssh uses.")
  private @Nullable String serverAddress;

  @Option(
      names = "--ssh-config",
      paramLabel = "FILE",
      description = "Use this file instead of ~/.ssh/config.")
  private @Nullable String sshConfig;

  @Option(
      names = "--profile",
      description = "Run one extra trial for each server, and draw its flame graph.")
  private boolean profile;

  @Option(names = "--no-pin", description = "Let the server and the load tool share all cores.")
  private boolean noPin;

  @Option(names = "--insecure", description = "Accept any certificate, such as a self-signed one.")
  private boolean insecure;

  List<String> jvmArgs() {
    return jvm.args();
  }

  SetupChoices choices(String suite) {
    if (serverAddress != null && serverHost == null && loadHosts.isEmpty()) {
      throw new UsageException(
          "--server-address needs --server-host or --load-host. For a server that is already"
              + " running, use --url.");
    }
    return new SetupChoices(
        suite,
        jvm.jdkFolder(),
        OptionValues.one("--server-host", serverHost, SetupOptions::host),
        OptionValues.list("--load-host", loadHosts, SetupOptions::host).orElse(List.of()),
        OptionValues.one("--server-address", serverAddress, SetupOptions::address),
        Optional.ofNullable(sshConfig),
        !noPin,
        profile,
        insecure);
  }

  private static String host(String text) {
    return new Ssh(text, Optional.empty()).destination();
  }

  private static String address(String text) {
    if (!text.matches("[A-Za-z0-9][A-Za-z0-9.-]*|[\\p{XDigit}:]+")) {
      throw new UsageException(
          "'{0}' is not a host name or an address. Give it without a scheme or a port.", text);
    }
    return text;
  }
}
