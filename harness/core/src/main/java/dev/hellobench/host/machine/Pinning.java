package dev.hellobench.host.machine;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/** The separate cores that server and load tool get while a trial is measured. */
public record Pinning(List<Integer> serverCores, List<Integer> toolCores) {

  /** For a service, which is started like a server but on the load tool's cores. */
  public Pinning swapped() {
    return new Pinning(/* serverCores= */ toolCores, /* toolCores= */ serverCores);
  }

  public String describe() {
    return tr("server on {0}, load tool on {1}", list(serverCores), list(toolCores));
  }

  /** The cores that the load tool may keep busy: its own, or else half of the machine. */
  public static int toolCores(Optional<Pinning> pinning, int machineCores) {
    return pinning.map(cores -> cores.toolCores().size()).orElse(Math.max(1, machineCores / 2));
  }

  /** As taskset writes them: 0,1,2. */
  public static String list(List<Integer> cores) {
    return cores.stream().map(String::valueOf).collect(joining(","));
  }
}
