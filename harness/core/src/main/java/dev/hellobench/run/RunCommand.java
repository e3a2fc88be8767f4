package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Completions;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Interruption;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.command.MeasurementLock;
import dev.hellobench.command.OptionValues;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.report.Wording;
import dev.hellobench.results.store.OutFolder;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Messages;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "run",
    footer = {
      "  hellobench run slow-handler",
      "  hellobench run --servers netty,fixed-pool --scenario sleep --connections 40,400",
      "  hellobench run --add mine=target/app.jar --servers netty",
      "  hellobench run --url http://127.0.0.1:8080/health --pid 4711",
      "  hellobench run pools.yaml --server-host bench1 --load-host bench2",
      "  hellobench run --resume results/20260101-120000"
    },
    description = "Measure the servers, and write the reports.")
public final class RunCommand implements Callable<Integer> {

  @Parameters(
      arity = "0..1",
      paramLabel = "SUITE",
      completionCandidates = Completions.Suites.class,
      description = "A built-in suite, or a suite file. Default: models.")
  private String suite = "models";

  @Mixin private final PlanOptions planOptions = new PlanOptions();
  @Mixin private final SetupOptions rigOptions = new SetupOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder. Default: results/<timestamp>.")
  private @Nullable Path out;

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description = "Carry on with that run: only its missing trials are measured.")
  private @Nullable Path resume;

  @Mixin private final MeasurementLock turn = new MeasurementLock();

  @Option(names = "--dry-run", description = "Show the plan and its commands, and run nothing.")
  private boolean dryRun;

  @Option(
      names = "--strict",
      description = "Refuse to start if anything would be skipped or substituted.")
  private boolean strict;

  @Spec private CommandLine.Model.CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    JvmOptions.tellOfInheritedOnes();
    if (resume != null) {
      Resumption resumption = new Resumption(resume, spec.commandLine().getParseResult());
      return dryRun ? resumption.preview() : turn.take("run", resumption::carryOn);
    }
    Plan asked = planOptions.plan(Home.find().suite(suite), rigOptions.jvmArgs());
    SecretResolver.requirePossible(asked);
    if (dryRun) {
      return preview(asked);
    }
    Optional.ofNullable(out).ifPresent(OutFolder::requireFreeForRun);
    return turn.take("run", () -> begin(asked));
  }

  String suite() {
    return suite;
  }

  SetupOptions rigOptions() {
    return rigOptions;
  }

  private int preview(Plan asked) throws IOException {
    try (Hosts hosts = rigOptions.connect()) {
      RunSetup runSetup = rigOptions.fitting(asked, hosts);
      compromises(asked, runSetup).forEach(Terminal::tell);
      System.out.println(outlook(runSetup) + "\n" + new Preview(runSetup).commands());
      return ExitCode.DONE;
    }
  }

  private int begin(Plan asked) throws IOException {
    ChildProcesses children = new ChildProcesses();
    try (Interruption interruption = new Interruption(children);
        Hosts hosts = rigOptions.connect()) {
      RunSetup foreseen = rigOptions.fitting(asked, hosts);
      compromises(asked, foreseen); // --strict refuses before a server is started, if it can.
      RunSetup runSetup = RunSession.ready(foreseen, children);
      if (interruption.happened()) {
        return Terminal.say(tr("interrupted."), ExitCode.FAILED);
      }
      List<String> compromises = compromises(asked, runSetup);
      RunRecord record = Provenance.record(runSetup, OptionValues.asTyped(spec));
      RunFolder folder =
          RunFolder.create(out != null ? out : RunFolder.defaultPath(record.started()), record);
      compromises.forEach(Terminal::tell);
      Preview.lowLimits().filter(any -> hosts.areThisMachine()).ifPresent(Terminal::tell);
      Terminal.tell(outlook(runSetup));
      return new RunSession(runSetup, folder, children, rigOptions.profiles()).carryOut();
    }
  }

  /** What is skipped or substituted. Under --strict, any of it ends the command. */
  private List<String> compromises(Plan asked, RunSetup runSetup) {
    Preview preview = new Preview(runSetup);
    List<String> compromises =
        Stream.of(
                ToolChoice.takeovers(asked),
                runSetup.plan().substitutions().stream().map(Wording::substitution),
                preview.skips().stream(),
                preview.openClaims())
            .flatMap(sentences -> sentences)
            .toList();
    if (strict && !compromises.isEmpty()) {
      throw new UsageException(
          "--strict allows no skip and no stand-in:\n  " + String.join("\n  ", compromises));
    }
    return compromises;
  }

  private String outlook(RunSetup runSetup) {
    String outlook = new Preview(runSetup).outlook();
    return rigOptions.profiles()
        ? Messages.sentences(
            List.of(outlook, tr("Then one more trial of each server, for its profile.")))
        : outlook;
  }
}
