package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.analysis.Decision;
import dev.hellobench.analysis.GateResult;
import dev.hellobench.gate.Gate;
import dev.hellobench.model.GateRun;
import dev.hellobench.model.Names;
import dev.hellobench.model.UsageException;
import dev.hellobench.process.Children;
import dev.hellobench.report.GateReports;
import dev.hellobench.store.GateFolder;
import dev.hellobench.store.OutFolder;
import dev.hellobench.store.RunFolder;
import dev.hellobench.suite.Revealing;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "gate",
    footer = {
      "  hellobench gate --baseline main --candidate HEAD --servers netty",
      "  hellobench gate --baseline old.jar --candidate new.jar --path /orders"
    },
    description = "Measure two builds against each other, and fail on a slowdown.")
final class GateCommand implements Callable<Integer> {
  @Mixin private final GateOptions options = new GateOptions();

  @Option(
      names = "--on-undecided",
      paramLabel = "pass|fail",
      description = "Whether 'cannot tell' ends with exit code 0 or 3. Default: fail.")
  private String onUndecided = "fail";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The gate's folder. Default: results/<timestamp>.")
  private @Nullable Path out;

  @Mixin private final Turn turn = new Turn();

  @Spec private CommandLine.Model.CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Optional.ofNullable(out).ifPresent(OutFolder::requireFreeForGate);
    JvmOptions.tellOfInheritedOnes();
    return turn.take("gate", this::measure);
  }

  private int measure() throws IOException {
    GateRun begun =
        GateRun.begun(Instant.now().truncatedTo(ChronoUnit.SECONDS), Main.arguments(spec));
    GateFolder folder =
        GateFolder.create(out != null ? out : RunFolder.defaultPath(begun.started()));
    GateRecorder recorder = new GateRecorder(folder, begun);
    Children children = new Children();
    Interruption interruption = new Interruption(children);
    try (interruption) {
      try {
        Revealing.requireSetIn(begun.arguments());
        int undecided = OptionValues.required("--on-undecided", onUndecided, GateCommand::exitCode);
        GateResult result =
            recorder.finish(
                new Gate(options.request(), begun, folder.path(), children, recorder).run());
        System.out.print(Colours.on(new GateReports(result).terminal()));
        System.err.println("\n" + tr("The tables and the raw output are in {0}", folder.path()));
        return exitCode(result.decision(), undecided);
      } catch (UsageException | InvalidPathException | IOException e) {
        recorder.fail(String.valueOf(e.getMessage()));
        throw e;
      }
    }
  }

  private static int exitCode(String choice) {
    return Names.lookUp(
        "choice", choice, new TreeMap<>(Map.of("pass", ExitCode.DONE, "fail", ExitCode.UNDECIDED)));
  }

  private static int exitCode(Decision decision, int undecided) {
    return switch (decision) {
      case REGRESSION, ERROR -> ExitCode.FAILED;
      case UNDECIDED ->
          undecided == ExitCode.DONE
              ? Main.say(
                  tr("warning: the gate cannot tell, and --on-undecided lets that pass."),
                  undecided)
              : undecided;
      case PASS, NEW, REMOVED, SKIPPED -> ExitCode.DONE;
    };
  }
}
