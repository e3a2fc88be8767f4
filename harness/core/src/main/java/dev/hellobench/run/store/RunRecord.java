package dev.hellobench.run.store;

import com.fasterxml.jackson.annotation.JsonGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.importer.ImportRecord;
import dev.hellobench.importer.Imported;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Language;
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
 * @param imported all results of an imported run, also those that have no row in its tables
 * @param loadMachines where the load came from, unless that is the servers' {@code machine}
 * @param builds a checksum of each program's code, by its name
 * @param inheritedJvmOptions those in the harness's environment, by their variables. They are kept
 *     from what is measured
 */
public record RunRecord(
    int format,
    Instant started,
    List<String> arguments,
    Optional<String> commit,
    @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = ImportRecord.StandIns.class)
        Plan plan,
    @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = ImportRecord.StandIns.class)
        Machine machine,
    @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = ImportRecord.StandIns.class)
        JavaVersion jdk,
    Map<Integer, JavaVersion> jdks,
    List<String> jvmFlags,
    Optional<Pinning> pinning,
    Map<String, String> tools,
    Map<String, String> libraries,
    Optional<Language> language,
    List<Imported> imported,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<List<Machine>> loadMachines,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Map<String, String>> builds,
    @JsonInclude(JsonInclude.Include.NON_ABSENT)
        Optional<Map<String, String>> inheritedJvmOptions) {
  public static final int FORMAT = 5;

  /** Of a run that cannot be resumed. */
  public RunRecord(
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
      Map<String, String> tools,
      Map<String, String> libraries,
      Optional<Language> language,
      List<Imported> imported,
      Optional<List<Machine>> loadMachines) {
    this(
        format,
        started,
        arguments,
        commit,
        plan,
        machine,
        jdk,
        jdks,
        jvmFlags,
        pinning,
        tools,
        libraries,
        language,
        imported,
        loadMachines,
        Optional.empty(),
        Optional.empty());
  }

  /** Of a run on one machine. */
  public RunRecord(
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
      Map<String, String> tools,
      Map<String, String> libraries,
      Optional<Language> language,
      List<Imported> imported) {
    this(
        format,
        started,
        arguments,
        commit,
        plan,
        machine,
        jdk,
        jdks,
        jvmFlags,
        pinning,
        tools,
        libraries,
        language,
        imported,
        Optional.empty());
  }

  /** Of a run that we measure. */
  public RunRecord(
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
      Map<String, String> tools,
      Map<String, String> libraries,
      Optional<Language> language) {
    this(
        format, started, arguments, commit, plan, machine, jdk, jdks, jvmFlags, pinning, tools,
        libraries, language, List.of());
  }

  /** Of a run in English. */
  public RunRecord(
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
      Map<String, String> tools,
      Map<String, String> libraries) {
    this(
        format,
        started,
        arguments,
        commit,
        plan,
        machine,
        jdk,
        jdks,
        jvmFlags,
        pinning,
        tools,
        libraries,
        Optional.empty());
  }

  /**
   * Its results were recorded elsewhere, so its plan, machine and JDK say nothing. In JSON this
   * takes the place of the list.
   */
  @JsonGetter("imported")
  @JsonInclude(JsonInclude.Include.NON_DEFAULT)
  public boolean isImported() {
    return !imported.isEmpty();
  }
}
