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
import dev.hellobench.report.Doubts;
import dev.hellobench.results.store.OutFolder;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.run.store.SetupChoices;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.SecretResolver;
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
      "  hellobench run --add mine=homework/week2 --servers netty",
      "  hellobench run collectors --heap 128m,512m --collector serial,g1",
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
  @Mixin private final SetupOptions setupOptions = new SetupOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder to save the run in. Default: results/<timestamp>.")
  private @Nullable Path out;

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description = "Continue a run that was stopped. Only its missing trials are measured.")
  private @Nullable Path resume;

  @Mixin private final MeasurementLock lock = new MeasurementLock();

  @Option(names = "--dry-run", description = "Show the plan and its commands, and run nothing.")
  private boolean dryRun;

  @Option(
      names = "--strict",
      description = "Do not start if a trial would be skipped, or a tool or JDK replaced.")
  private boolean strict;

  @Spec private CommandLine.Model.CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    JvmOptions.tellOfInheritedOnes();
    SetupChoices choices = setupOptions.choices(suite);
    if (resume != null) {
      Resumption resumption = new Resumption(resume, spec.commandLine().getParseResult(), choices);
      return dryRun ? resumption.preview() : lock.take("run", resumption::resume);
    }
    Plan asked = planOptions.plan(Home.find().suite(suite), setupOptions.jvmArgs());
    SecretResolver.requirePossible(asked);
    if (dryRun) {
      return preview(asked, choices);
    }
    Optional.ofNullable(out).ifPresent(OutFolder::requireFreeForRun);
    return lock.take("run", () -> begin(asked, choices));
  }

  private int preview(Plan asked, SetupChoices choices) throws IOException {
    try (Hosts hosts = Hosts.connect(choices)) {
      RunSetup runSetup = hosts.setUpWithSubstitutes(asked);
      compromises(asked, runSetup).forEach(Terminal::tell);
      Preview preview = new Preview(runSetup);
      System.out.println(preview.outlook(choices.profile()) + "\n" + preview.commands());
      return ExitCode.DONE;
    }
  }

  private int begin(Plan asked, SetupChoices choices) throws IOException {
    ChildProcesses children = new ChildProcesses();
    try (Interruption interruption = new Interruption(children);
        Hosts hosts = Hosts.connect(choices)) {
      RunSetup unchecked = hosts.setUpWithSubstitutes(asked);
      compromises(asked, unchecked); // --strict refuses before a server is started, if it can.
      RunSetup runSetup = ServerChecker.prepare(unchecked, children, planOptions.addsServers());
      if (interruption.happened()) {
        return Terminal.say(tr("interrupted."), ExitCode.FAILED);
      }
      List<String> compromises = compromises(asked, runSetup);
      RunRecord record = Provenance.record(runSetup, choices, OptionValues.asTyped(spec));
      RunFolder folder =
          RunFolder.create(out != null ? out : OutFolder.defaultPath(record.started()), record);
      compromises.forEach(Terminal::tell);
      Preview.lowLimits().filter(any -> hosts.areThisMachine()).ifPresent(Terminal::tell);
      Terminal.tell(new Preview(runSetup).outlook(choices.profile()));
      return new RunSession(runSetup, folder, children, choices.profile()).run();
    }
  }

  /** What is skipped or substituted. Under --strict, any of it ends the command. */
  private List<String> compromises(Plan asked, RunSetup runSetup) {
    Preview preview = new Preview(runSetup);
    List<String> compromises =
        Stream.of(
                ToolChoice.takeovers(asked),
                runSetup.plan().substitutions().stream().map(Doubts::substitution),
                preview.skips(),
                preview.openClaims())
            .flatMap(sentences -> sentences)
            .toList();
    if (strict && !compromises.isEmpty()) {
      throw new UsageException(
          "--strict allows no skipped trial and no substitute:{0}",
          Terminal.indentedLines(compromises));
    }
    return compromises;
  }
}
