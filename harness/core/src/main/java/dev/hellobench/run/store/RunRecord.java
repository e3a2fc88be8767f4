package dev.hellobench.run.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Language;
import dev.hellobench.text.Message;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What was run, where and with what: the content of {@code run.json}.
 *
 * @param arguments the command line that started the run
 * @param jdks those that the plan compares, by their feature version
 * @param jvmFlags those of every server; a suite may add to them for one
 * @param tools the version of each load tool that was found
 * @param libraries the versions of hellobench and of the servers' frameworks
 * @param language that of its reports; English if empty
 * @param loadMachines where the load came from, unless that is the servers' {@code machine}
 * @param builds a checksum of each program's code, by its name
 * @param inheritedJvmOptions those in the harness's environment, by their variables. The measured
 *     JVMs do not get them
 * @param setup empty in a run that an earlier version stored
 */
public record RunRecord(
    int format,
    Instant started,
    List<String> arguments,
    Optional<String> commit,
    Plan plan,
    Machine machine,
    JavaVersion jdk,
    Map<Integer, JavaVersion> jdks,
    List<String> jvmFlags,
    Optional<Pinning> pinning,
    Map<String, Message> tools,
    Map<String, String> libraries,
    Optional<Language> language,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<List<Machine>> loadMachines,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Map<String, String>> builds,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Map<String, String>> inheritedJvmOptions,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<SetupChoices> setup) {
  public static final int FORMAT = 5;
}
