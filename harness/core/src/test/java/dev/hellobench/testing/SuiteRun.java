package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.StoredRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs a suite through the real command, and reads what it leaves in the folder "out". */
public record SuiteRun(Path folder) {

  public ProcessBuilder command(String suite, String options) throws IOException {
    Files.writeString(folder.resolve("suite.yaml"), suite);
    return Execution.hellobench(folder, ("run suite.yaml --out out " + options).strip().split(" "));
  }

  public Execution.Ended run(String suite, String options) throws IOException {
    return Execution.run(command(suite, options));
  }

  /** With that script in the place of sb. It runs in its trial's folder, three below this one. */
  public ProcessBuilder commandWithSb(String script, String suite, String options)
      throws IOException {
    FakeProgram.install(folder.resolve("bin"), "sb", script);
    return FakeProgram.firstOnPath(
        folder.resolve("bin"), command(suite, "--preset smoke --tool sb " + options));
  }

  public ProcessBuilder resuming(String options) {
    return FakeProgram.firstOnPath(
        folder.resolve("bin"),
        Execution.hellobench(folder, ("run --resume out " + options).strip().split(" ")));
  }

  public List<Map<String, String>> rows() throws IOException {
    return Csv.summaryOf(folder.resolve("out"));
  }

  /** The one row of that server whose scenario or tool has that name. */
  public Map<String, String> row(String server, String scenarioOrTool) throws IOException {
    List<Map<String, String>> found =
        rows().stream()
            .filter(row -> row.get("server").equals(server))
            .filter(row -> List.of(row.get("scenario"), row.get("tool")).contains(scenarioOrTool))
            .toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  public StoredRun stored() throws IOException {
    return RunFolder.open(folder.resolve("out")).read();
  }

  /** The text of each stored result, by the name of its trial's folder. */
  public Map<String, String> resultFiles() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (TrialResult result : stored().results()) {
      String trial = result.trial().folder();
      files.put(
          trial, Files.readString(folder.resolve("out").resolve(trial).resolve("result.json")));
    }
    return files;
  }

  /** Leaves out a noisy machine, which no test can rule out. */
  public List<Warning.Kind> warningsOf(String server) throws IOException {
    return stored().results().stream()
        .filter(result -> result.trial().server().equals(server))
        .flatMap(result -> result.warnings().stream())
        .map(Warning::kind)
        .filter(kind -> kind != Warning.Kind.NOISY_MACHINE)
        .toList();
  }
}
