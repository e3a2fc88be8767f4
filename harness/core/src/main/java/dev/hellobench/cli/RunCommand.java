package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.analysis.Summary;
import dev.hellobench.language.Words;
import dev.hellobench.machine.Cores;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Profile;
import dev.hellobench.model.RunRecord;
import dev.hellobench.model.Status;
import dev.hellobench.model.Trial;
import dev.hellobench.model.UsageException;
import dev.hellobench.process.Children;
import dev.hellobench.report.TerminalReport;
import dev.hellobench.report.Wording;
import dev.hellobench.run.Profiler;
import dev.hellobench.run.Provenance;
import dev.hellobench.run.Rig;
import dev.hellobench.run.Runner;
import dev.hellobench.server.ServerLauncher;
import dev.hellobench.store.RunFolder;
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

@Command(name = "run", description = "Measure the servers, and write the reports.")
final class RunCommand implements Callable<Integer> {

  @Parameters(
      arity = "0..1",
      paramLabel = "SUITE",
      description = "A built-in suite, or a suite file. Default: models.")
  private String suite = "models";

  @Mixin private final PlanOptions planOptions = new PlanOptions();
  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Option(
      names = "--profile",
      description = "Add a flame graph for each server, from one more trial of it.")
  private boolean profile;

  @Option(names = "--no-pin", description = "Let server and load tool share all cores.")
  private boolean noPin;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder. Default: results/<timestamp>.")
  private @Nullable Path out;

  @Option(names = "--dry-run", description = "Show the plan and its commands, and run nothing.")
  private boolean dryRun;

  @Option(
      names = "--strict",
      description = "Refuse to start if anything would be skipped or substituted.")
  private boolean strict;

  @Spec private CommandLine.Model.CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Home home = Home.find();
    Plan asked = planOptions.plan(home.suite(suite), jvm.args());
    JdkChoice jdks = JdkChoice.of(asked, jvm.jdk());
    Plan plan = jdks.applyTo(new ToolChoice(home).applyTo(asked));
    Rig rig =
        Rig.assemble(
            plan,
            new ServerLauncher(
                home.path(), jdks.own(), plan.jvmArgs(), noPin ? Optional.empty() : Cores.split()),
            jdks.usedBy(plan));

    Preview preview = new Preview(rig);
    List<String> compromises =
        Stream.of(
                ToolChoice.takeovers(asked),
                plan.substitutions().stream().map(Wording::substitution),
                preview.skips().stream(),
                preview.openClaims())
            .flatMap(sentences -> sentences)
            .toList();
    if (strict && !compromises.isEmpty()) {
      throw new UsageException(
          "--strict allows no skip and no stand-in:\n  " + String.join("\n  ", compromises));
    }
    String outlook =
        profile
            ? Words.sentences(
                List.of(
                    preview.outlook(), tr("Then one more trial of each server, for its profile.")))
            : preview.outlook();
    if (dryRun) {
      compromises.forEach(RunCommand::tell);
      System.out.println(outlook + "\n" + preview.commands());
      return ExitCode.DONE;
    }

    rig.requireStartable();
    RunRecord record = Provenance.record(rig, Main.arguments(spec));
    RunFolder folder =
        RunFolder.create(out != null ? out : RunFolder.defaultPath(record.started()), record);
    compromises.forEach(RunCommand::tell);
    Preview.lowLimits().ifPresent(RunCommand::tell);
    tell(outlook);
    return run(rig, folder);
  }

  /** Whether none of them failed. */
  private static boolean profileEachServer(Profiler profiler) throws IOException {
    boolean succeeded = true;
    for (Trial trial : Profiler.trialsOf(profiler.rig())) {
      if (!profiler.children().isCancelled()) {
        tell(tr("Profiling {0}", Progress.describe(trial)));
        Optional<String> failure = profiler.record(trial).flatMap(Profile::failure);
        failure.ifPresent(reason -> tell(tr("This trial failed: {0}", trFinished(reason))));
        succeeded &= failure.isEmpty();
      }
    }
    return succeeded;
  }

  private static void tell(String text) {
    System.err.println(TerminalReport.wrap(text, "  "));
  }

  private int run(Rig rig, RunFolder folder) throws IOException {
    Children children = new Children();
    try (Interruption interruption = new Interruption(children)) {
      Progress progress = new Progress(folder);
      new Runner(rig, folder, children, progress).run();
      progress.end();
      boolean profileFailed = profile && !profileEachServer(new Profiler(rig, folder, children));
      Summary summary = Reports.write(folder);
      if (summary.has(Status.OK) || summary.has(Status.FAILED)) {
        System.out.print(Colours.on(TerminalReport.render(summary)));
      }
      System.err.println(
          "\n"
              + (interruption.happened()
                  ? tr("Interrupted. The finished trials are in {0}", folder.path())
                  : tr("The tables and the raw output are in {0}", folder.path())));
      System.err.println(tr("Open {0} for the charts.", folder.path().resolve("report.html")));
      if (summary.has(Status.FAILED)) {
        return Main.say(tr("some trials failed; the tables say why."), ExitCode.FAILED);
      }
      if (profileFailed) {
        return Main.say(tr("a profile failed; the report says why."), ExitCode.FAILED);
      }
      return summary.has(Status.OK)
          ? ExitCode.DONE
          : Main.say(tr("nothing was measured."), ExitCode.FAILED);
    }
  }
}
