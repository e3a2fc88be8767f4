package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.analysis.Summary;
import dev.hellobench.contract.Target;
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
import dev.hellobench.run.Hosts;
import dev.hellobench.run.Profiler;
import dev.hellobench.run.Provenance;
import dev.hellobench.run.Rig;
import dev.hellobench.run.Runner;
import dev.hellobench.run.Surveyor;
import dev.hellobench.server.ServerLauncher;
import dev.hellobench.store.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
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
      "  hellobench run pools.yaml --server-host bench1 --load-host bench2"
    },
    description = "Measure the servers, and write the reports.")
final class RunCommand implements Callable<Integer> {

  @Parameters(
      arity = "0..1",
      paramLabel = "SUITE",
      completionCandidates = Candidates.Suites.class,
      description = "A built-in suite, or a suite file. Default: models.")
  private String suite = "models";

  @Mixin private final PlanOptions planOptions = new PlanOptions();
  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Mixin private final HostOptions hostOptions = new HostOptions();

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
    Children children = new Children();
    try (Interruption interruption = new Interruption(children);
        Hosts hosts = hostOptions.connect()) {
      Rig rig = rig(home, asked, hosts);
      List<String> foreseen = compromises(asked, rig);
      if (dryRun) {
        foreseen.forEach(RunCommand::tell);
        System.out.println(outlook(rig) + "\n" + new Preview(rig).commands());
        return ExitCode.DONE;
      }
      requireRunning(rig.plan());
      rig.requireStartable();
      rig.supplyTools();
      rig =
          rig.with(
              new Surveyor(
                      rig,
                      children,
                      (name, reason) -> tell(tr("{0}: {1}", name, trFinished(reason))))
                  .surveyAll());
      if (interruption.happened()) {
        return Main.say(tr("interrupted."), ExitCode.FAILED);
      }
      List<String> compromises = compromises(asked, rig);
      RunRecord record = Provenance.record(rig, Main.arguments(spec));
      RunFolder folder =
          RunFolder.create(out != null ? out : RunFolder.defaultPath(record.started()), record);
      compromises.forEach(RunCommand::tell);
      Preview.lowLimits().filter(any -> hosts.areThisMachine()).ifPresent(RunCommand::tell);
      tell(outlook(rig));
      return run(rig, folder, children);
    }
  }

  private Rig rig(Home home, Plan asked, Hosts hosts) {
    if (profile && !hosts.server().isLocal()) {
      throw new UsageException(
          "--profile needs the servers on this machine. Run hellobench on theirs, with"
              + " --load-host.");
    }
    JdkChoice jdks = JdkChoice.of(asked, jvm.jdk(hosts.server()));
    Plan plan = jdks.applyTo(new ToolChoice(home, hosts.loaders()).applyTo(asked));
    boolean pins =
        !noPin
            && hosts.areThisMachine()
            && plan.servers().stream().anyMatch(server -> server.url().isEmpty());
    return Rig.assemble(
        plan,
        new ServerLauncher(
            home.path(),
            jdks.own(),
            plan.jvmArgs(),
            pins ? Cores.split() : Optional.empty(),
            hosts.addressFor(plan)),
        jdks.usedBy(plan),
        hosts.loaders());
  }

  /** What is skipped or substituted. Under --strict, any of it ends the command. */
  private List<String> compromises(Plan asked, Rig rig) {
    Preview preview = new Preview(rig);
    List<String> compromises =
        Stream.of(
                ToolChoice.takeovers(asked),
                rig.plan().substitutions().stream().map(Wording::substitution),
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

  private String outlook(Rig rig) {
    String outlook = new Preview(rig).outlook();
    return profile
        ? Words.sentences(
            List.of(outlook, tr("Then one more trial of each server, for its profile.")))
        : outlook;
  }

  private static void requireRunning(Plan plan) {
    plan.servers().stream()
        .flatMap(server -> server.url().stream())
        .flatMap(
            url ->
                Reachability.obstacle(
                    new Target(
                        url.origin(), /* trustAnyCertificate= */ true, Duration.ofSeconds(5)))
                    .stream())
        .findFirst()
        .ifPresent(
            reason -> {
              throw new UsageException(reason);
            });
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

  private int run(Rig rig, RunFolder folder, Children children) throws IOException {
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
            + (children.isCancelled()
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
