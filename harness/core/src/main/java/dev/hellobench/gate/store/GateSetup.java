package dev.hellobench.gate.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.stats.Sides;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a gate compared, where, and by which rule.
 *
 * @param connections of its first case
 * @param duration of the load on each JVM, all its turns together
 * @param libraries the versions in the hellobench that measured
 * @param inheritedJvmOptions those in the harness's environment, which the measured JVMs did not
 *     get
 */
public record GateSetup(
    GateThresholds rule,
    Sides<SideSetup> sides,
    int connections,
    Duration duration,
    Machine machine,
    Optional<Pinning> pinning,
    Map<String, String> libraries,
    @JsonInclude(JsonInclude.Include.NON_ABSENT)
        Optional<Map<String, String>> inheritedJvmOptions) {

  /**
   * One side.
   *
   * @param given the jar, folder or ref, as the user named it
   */
  public record SideSetup(
      String given,
      Optional<String> commit,
      JavaVersion jdk,
      List<String> jvmFlags,
      List<String> args) {}
}
