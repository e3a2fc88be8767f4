package dev.hellobench.testing;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.Preset;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.Plan.Pass;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A run of a real suite file, with made-up measurements in place of trials. */
public final class FakeRun {
  private FakeRun() {}

  public static Plan plan(Path folder, String yaml, Preset preset) throws IOException {
    return Suite.read(Files.writeString(folder.resolve("mine.yaml"), yaml))
        .plan(preset, Choices.NONE, List.of(), 1);
  }

  /** Each trial is healthy, but for what the change makes of it. */
  public static StoredRun run(Plan plan, BiConsumer<Trial, FakeMeasurement> change) {
    List<TrialResult> results = new ArrayList<>();
    for (Pass pass : plan.passes()) {
      for (Trial trial : pass.trials()) {
        FakeMeasurement observed = new FakeMeasurement();
        change.accept(trial, observed);
        results.add(observed.as(trial));
      }
    }
    return new StoredRun(Examples.record(plan), results);
  }

  public static String report(StoredRun run, String fileName) {
    return Reports.files(Summary.of(run)).summaries().get(fileName);
  }

  public static Plan withTools(Plan plan, String... tools) {
    return plan.withEachPart(
        part ->
            part.with(
                new Part.ToolList(List.of(tools), List.of(), Optional.empty()),
                part.jvms(),
                part.substitutions()));
  }
}
