package dev.hellobench.gate;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Terminal;
import dev.hellobench.gate.report.GateReports;
import dev.hellobench.gate.report.GateWording;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.stats.Side;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;

/** Shows a gate's progress, and writes its reports after each pair in case it is killed. */
public final class GateRecorder {
  private static final String STEP_SUMMARY = "GITHUB_STEP_SUMMARY";

  private final GateFolder folder;
  private GateRun latest;

  GateRecorder(GateFolder folder, GateRun begun) throws IOException {
    this.folder = folder;
    this.latest = begun;
    write(begun, folder);
  }

  public static GateResult write(GateRun run, GateFolder folder) throws IOException {
    GateResult result = GateResult.of(StoredTexts.scrubbed(run));
    for (Map.Entry<String, String> file :
        new GateReports(result).files(folder.stacks()).entrySet()) {
      folder.write(file.getKey(), file.getValue());
    }
    return result;
  }

  void building(Side side) {
    tell(side == Side.BASELINE ? tr("Building the baseline") : tr("Building the candidate"));
  }

  void estimated(Duration least, Duration most) {
    tell(
        tr(
            "Measuring takes about {0} if the answers are clear, and up to {1} if not.",
            Durations.approximately(least), Durations.approximately(most)));
  }

  void measured(GateRun soFar, GateCase gateCase) throws IOException {
    latest = soFar;
    tell(new GateWording(write(soFar, folder)).progress(StoredTexts.scrubbed(gateCase)));
  }

  void profiling(GateCase gateCase) {
    tell(tr("Profiling {0}", GateWording.title(StoredTexts.scrubbed(gateCase))));
  }

  /** Keeps the pairs that were measured before it. */
  void fail(Message reason) throws IOException {
    finish(latest.failed(GateProblem.of(GateProblem.Kind.ERROR, reason)));
  }

  GateResult finish(GateRun run) throws IOException {
    GateResult result = write(run, folder);
    String file = Objects.toString(System.getenv(STEP_SUMMARY), "");
    if (!file.isEmpty()) {
      try {
        Files.writeString(
            Path.of(file),
            "\n" + new GateReports(result).markdown(),
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND);
      } catch (IOException | InvalidPathException e) {
        tell(tr("The summary could not be added to {0}, which {1} names.", file, STEP_SUMMARY));
      }
    }
    return result;
  }

  private static void tell(String text) {
    System.err.println(Terminal.fit(text, "  "));
  }
}
