package dev.hellobench.run.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The choices that a run needs in addition to its plan, so that it can be resumed. The JVM
 * arguments are in the plan.
 *
 * @param suite a name or a file. A resumed run reads only its secrets again
 * @param jdk its folder on the server's host. Empty for that host's default JDK
 * @param pin whether server and load tool get separate cores, where that is possible
 */
public record SetupChoices(
    String suite,
    Optional<String> jdk,
    Optional<String> serverHost,
    List<String> loadHosts,
    Optional<String> serverAddress,
    Optional<String> sshConfig,
    boolean pin,
    boolean profile,
    boolean insecure) {

  /** The options that name a program to start or a host to log in to, with their values. */
  public Map<String, String> programsAndHosts() {
    Map<String, String> options = new TreeMap<>();
    jdk.ifPresent(folder -> options.put("--jdk", folder));
    serverHost.ifPresent(host -> options.put("--server-host", host));
    sshConfig.ifPresent(file -> options.put("--ssh-config", file));
    if (!loadHosts.isEmpty()) {
      options.put("--load-host", String.join(",", loadHosts));
    }
    return options;
  }

  public SetupChoices withPin(boolean pinned) {
    return new SetupChoices(
        suite, jdk, serverHost, loadHosts, serverAddress, sshConfig, pinned, profile, insecure);
  }
}
