package dev.hellobench.gate;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Interruption;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.command.MeasurementLock;
import dev.hellobench.command.OptionValues;
import dev.hellobench.command.Terminal;
import dev.hellobench.gate.report.GateReports;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.host.HostException;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.results.store.OutFolder;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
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
      "  hellobench gate --baseline old.jar --candidate new.jar --path /orders",
      "  hellobench gate --baseline main --candidate HEAD --artifact target/app.jar --suite"
          + " app.yaml"
    },
    description = "Compare two builds, and fail if the new one is slower.")
public final class GateCommand implements Callable<Integer> {
  @Mixin private final GateOptions options = new GateOptions();

  @Option(
      names = "--on-undecided",
      paramLabel = "pass|fail",
      description =
          "The exit code when the gate cannot tell: 0 for pass, 3 for fail. Default: fail.")
  private String onUndecided = "fail";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the gate's results. Default: results/<timestamp>.")
  private @Nullable Path out;

  @Mixin private final MeasurementLock turn = new MeasurementLock();

  @Spec private CommandLine.Model.CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Optional.ofNullable(out).ifPresent(OutFolder::requireFreeForGate);
    JvmOptions.tellOfInheritedOnes();
    return turn.take("gate", this::measure);
  }

  private int measure() throws IOException {
    GateRun begun =
        GateRun.begun(Instant.now().truncatedTo(ChronoUnit.SECONDS), OptionValues.asTyped(spec));
    GateFolder folder =
        GateFolder.create(out != null ? out : OutFolder.defaultPath(begun.started()));
    GateRecorder recorder = new GateRecorder(folder, begun);
    ChildProcesses children = new ChildProcesses();
    Interruption interruption = new Interruption(children);
    try (interruption) {
      try {
        SecretResolver.requireSetIn(begun.arguments());
        int undecided = OptionValues.required("--on-undecided", onUndecided, GateCommand::exitCode);
        GateResult result =
            recorder.finish(new Gate(options.request(), begun, folder, children, recorder).run());
        System.out.print(Terminal.coloured(new GateReports(result).terminal()));
        System.err.println("\n" + tr("The tables and the raw output are in {0}", folder.path()));
        return exitCode(result.verdict(), undecided);
      } catch (UsageException | InvalidPathException | IOException e) {
        recorder.fail(
            e instanceof UsageException usage
                ? usage.message()
                : Message.of("{0}", HostException.reasonOf(e)));
        throw e;
      }
    }
  }

  private static int exitCode(String choice) {
    return Names.lookUp(
        "choice", choice, new TreeMap<>(Map.of("pass", ExitCode.DONE, "fail", ExitCode.UNDECIDED)));
  }

  private static int exitCode(GateVerdict verdict, int undecided) {
    if (verdict == GateVerdict.UNDECIDED && undecided == ExitCode.DONE) {
      return Terminal.say(
          tr("warning: the gate cannot tell, and --on-undecided lets that pass."), undecided);
    }
    return switch (verdict) {
      case REGRESSION, ERROR -> ExitCode.FAILED;
      case UNDECIDED -> undecided;
      case PASS, NEW, REMOVED, SKIPPED -> ExitCode.DONE;
    };
  }
}
