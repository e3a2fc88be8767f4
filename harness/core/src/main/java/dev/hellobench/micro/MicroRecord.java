package dev.hellobench.micro;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.results.Preset;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The {@code run.json} of a run of microbenchmarks.
 *
 * @param kind tells it from a run of servers, whose formats are counted apart
 * @param arguments the command line that started the run
 * @param inheritedJvmOptions those in the harness's environment, which the measured JVMs did not
 *     get
 */
public record MicroRecord(
    String kind,
    int format,
    Instant started,
    List<String> arguments,
    Optional<String> commit,
    Preset preset,
    MicroTiming timing,
    List<MicroBenchmark> benchmarks,
    Machine machine,
    JavaVersion jdk,
    List<String> jvmFlags,
    Map<String, String> libraries,
    @JsonInclude(JsonInclude.Include.NON_ABSENT)
        Optional<Map<String, String>> inheritedJvmOptions) {
  public static final String KIND = "micro";
  public static final int FORMAT = 1;
}
