package dev.hellobench.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What was run, where and with what: the content of {@code run.json}.
 *
 * @param arguments the command line that started the run
 * @param jvmFlags those of every server; a suite may add to them for one
 * @param tools the version of each load tool that was found
 * @param libraries the versions of hellobench and of the servers' frameworks
 */
public record RunRecord(
    int format,
    Instant started,
    List<String> arguments,
    Optional<String> commit,
    Plan plan,
    Machine machine,
    JavaVersion jdk,
    List<String> jvmFlags,
    Optional<Pinning> pinning,
    Map<String, String> tools,
    Map<String, String> libraries) {
  /** Format 1 lacks only fields that are optional, so it is read as it is. */
  public static final int FORMAT = 2;
}
