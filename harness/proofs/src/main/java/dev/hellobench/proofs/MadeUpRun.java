package dev.hellobench.proofs;

import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Part.ToolList;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Writes a run folder of any size without measuring. */
final class MadeUpRun {
  static final Path REFERENCE = Path.of("results/reference");

  private MadeUpRun() {}

  /** A plan of one part, with no claims. */
  static Plan plan(
      List<ServerSpec> servers,
      List<Scenario> scenarios,
      List<String> tools,
      List<Integer> connections,
      Timing timing) {
    Part part =
        new Part(
            Optional.empty(),
            Optional.empty(),
            servers,
            scenarios,
            new ToolList(tools, List.of(), Optional.empty()),
            connections,
            List.of(),
            Optional.empty(),
            timing,
            List.of(),
            LoadStyle.USUAL,
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    return new Plan("proofs", Preset.QUICK, List.of(part), List.of(), 1, Optional.empty());
  }

  /** Writes the record of the reference run with that plan, and returns the trials to save. */
  static List<Trial> create(Path run, Plan plan) throws IOException {
    try (RunArchive reference = RunArchive.open(REFERENCE)) {
      ObjectNode record = read(reference.folder().resolve("run.json"));
      record.set("plan", Json.toStored(plan));
      Files.writeString(
          Files.createDirectories(run).resolve("run.json"),
          Json.write(record),
          StandardOpenOption.CREATE_NEW);
    }
    return plan.passes().stream().flatMap(pass -> pass.trials().stream()).toList();
  }

  /** Stores a copy of the result as that trial's own. */
  static void save(Path run, Trial trial, ObjectNode result) throws IOException {
    Path folder = Files.createDirectories(run.resolve(trial.folder()));
    Files.writeString(
        folder.resolve("result.json"),
        Json.write(result.deepCopy().set("trial", Json.toStored(trial))));
  }

  static ObjectNode read(Path file) {
    return (ObjectNode) Json.MAPPER.readTree(file);
  }
}
