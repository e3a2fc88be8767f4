package dev.hellobench.importer;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.run.store.StoredRun;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Language;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code run.json} of an imported run, of which no plan, machine or JDK is known.
 *
 * @param started the time of the import, not of the measurements
 */
public record ImportRecord(
    String kind,
    int format,
    Instant started,
    List<String> arguments,
    Map<String, String> libraries,
    Language language) {
  public static final String KIND = "import";

  private static final Machine NO_MACHINE = new Machine("", "", "", 0, 0, false, Map.of());
  private static final JavaVersion NO_JDK = new JavaVersion(0, "", "");
  private static final Timing NO_TIMING =
      new Timing(Duration.ZERO, Duration.ZERO, Duration.ZERO, 1, Optional.empty());

  /** Keeps the stand-ins out of JSON: Jackson omits a value that this filter equals. */
  public static final class StandIns {
    @Override
    public boolean equals(@Nullable Object value) {
      return NO_MACHINE.equals(value)
          || NO_JDK.equals(value)
          || (value instanceof Plan plan && plan.parts().get(0).timing().equals(NO_TIMING));
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  public ImportRecord(
      Instant started, List<String> arguments, Map<String, String> libraries, Language language) {
    this(KIND, RunRecord.FORMAT, started, arguments, libraries, language);
  }

  /** A run like any other, with stand-ins for what is unknown. Its plan only lists the rows. */
  public StoredRun with(List<Imported> imported) {
    List<TrialResult> results =
        imported.stream().flatMap(each -> each.asTrialResult().stream()).toList();
    List<ServerSpec> rows =
        results.stream()
            .map(
                result ->
                    ServerSpec.plain(
                        new ServerModel(
                            result.trial().server(),
                            "",
                            0,
                            false,
                            Duration.ZERO,
                            Optional.empty())))
            .toList();
    Plan plan =
        new Plan(
            Imported.SCENARIO.name(),
            Preset.QUICK,
            rows,
            List.of(Imported.SCENARIO),
            List.of(),
            List.of(),
            Optional.empty(),
            NO_TIMING,
            List.of(),
            0);
    return new StoredRun(
        new RunRecord(
            format,
            started,
            arguments,
            Optional.empty(),
            plan,
            NO_MACHINE,
            NO_JDK,
            Map.of(),
            List.of(),
            Optional.empty(),
            Map.of(),
            libraries,
            Optional.of(language),
            imported),
        results);
  }
}
