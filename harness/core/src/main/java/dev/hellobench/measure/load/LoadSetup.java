package dev.hellobench.measure.load;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.machine.Pinning;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the load tools of a trial run.
 *
 * @param home the hellobench folder
 * @param programs the installed tools, by their names
 * @param hosts at least one
 * @param pinning how the cores of the server's host are shared
 * @param serverSendsSurplus its answers are longer than they say
 */
public record LoadSetup(
    Path home,
    Map<String, Path> programs,
    List<Host> hosts,
    Host serverHost,
    Optional<Pinning> pinning,
    boolean serverSendsSurplus,
    Duration warmUpLimit) {
  /** Where a tool runs that cannot be spread over several hosts. */
  public Host host() {
    return hosts.get(0);
  }

  /** The cores that a tool may keep busy on that host. */
  public int coresOn(Host host) {
    return host.equals(serverHost) ? Pinning.toolCores(pinning, host.cores()) : host.cores();
  }

  /** The words that keep a command off the server's cores. */
  public List<String> offServerCores() {
    return pinning.map(cores -> Cores.prefix(cores.toolCores())).orElse(List.of());
  }

  /** For a tool that may use every core. */
  public LoadSetup unpinned() {
    return new LoadSetup(
        home, programs, hosts, serverHost, Optional.empty(), serverSendsSurplus, warmUpLimit);
  }

  public Path program(LoadTool tool) {
    return requireNonNull(programs.get(tool.name()));
  }

  /** The words that start a tool on its own cores. */
  public List<String> launch(LoadTool tool) {
    List<String> words = new ArrayList<>(offServerCores());
    words.addAll(tool.installation().launch(program(tool), host()));
    return words;
  }

  public List<String> command(LoadTool tool, Load load, String outputName) {
    return Stream.concat(launch(tool).stream(), tool.arguments(load, outputName).stream()).toList();
  }
}
