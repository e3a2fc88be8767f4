package dev.hellobench.micro;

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
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.micro.MicroFolder.StoredMicroRun;
import dev.hellobench.render.TerminalText;
import dev.hellobench.report.Counts;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Preset;
import dev.hellobench.results.store.OutFolder;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "micro",
    footer = {"  hellobench micro --preset smoke"},
    description =
        "Measure small operations with JMH, such as starting a thread or parsing a request.")
public final class MicroCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "BENCHMARK",
      completionCandidates = MicroBenchmark.Candidates.class,
      description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--preset",
      completionCandidates = Completions.Presets.class,
      paramLabel = "NAME",
      description = "smoke (does it work?), quick (the default, 3 minutes) or full (half an hour).")
  private String presetName = Preset.QUICK.label();

  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder. Default: results/<timestamp>.")
  private @Nullable Path out;

  @Option(names = "--dry-run", description = "Show the commands, and run nothing.")
  private boolean dryRun;

  @Mixin private final MeasurementLock turn = new MeasurementLock();

  @Spec private CommandLine.Model.CommandSpec spec;

  private int done;

  @Override
  public Integer call() throws IOException {
    Preset preset = Names.lookUp("preset", presetName, Preset.byLabel());
    List<MicroBenchmark> benchmarks = chosen();
    // The servers' own flags, so that these figures can be set against theirs.
    ServerLauncher servers =
        new ServerLauncher(
            Home.find().path(), jvm.jdk(), jvm.args(), Optional.empty(), Address.LOOPBACK);
    Jmh jmh =
        new Jmh(servers.home(), servers.jdk(), servers.flags(jvm.args()), MicroTiming.of(preset));
    MicroRunner runner = new MicroRunner(jmh, benchmarks);
    if (dryRun) {
      System.out.println(outlook(runner, preset));
      benchmarks.forEach(benchmark -> System.out.println(preview(jmh, benchmark)));
      return ExitCode.DONE;
    }

    jmh.requireBuilt();
    if (!jvm.args().isEmpty()) {
      servers.requireValidFlags(jvm.args());
    }
    Optional.ofNullable(out).ifPresent(OutFolder::requireFreeForRun);
    JvmOptions.tellOfInheritedOnes();
    return turn.take("micro", () -> run(runner, preset));
  }

  private int run(MicroRunner runner, Preset preset) throws IOException {
    MicroRecord record = runner.record(preset, OptionValues.asTyped(spec));
    Path path = out != null ? out : OutFolder.defaultPath(record.started());
    MicroFolder folder = new MicroFolder(ResultFolder.create(path, record));
    System.err.println(outlook(runner, preset));
    ChildProcesses children = new ChildProcesses();
    try (Interruption interruption = new Interruption(children)) {
      runner.run(folder, children, result -> showProgress(runner, result));
      StoredMicroRun stored = folder.read();
      System.out.print(folder.writeReports(stored).terminal());
      System.err.println(
          "\n"
              + (interruption.happened()
                  ? tr("Interrupted. The finished benchmarks are in {0}", folder.stored().path())
                  : tr("The table and the raw output are in {0}", folder.stored().path())));
      List<Status> statuses = stored.results().stream().map(MicroResult::status).toList();
      if (statuses.contains(Status.FAILED)) {
        return Terminal.say(tr("some benchmarks failed; the table says why."), ExitCode.FAILED);
      }
      return statuses.contains(Status.OK)
          ? ExitCode.DONE
          : Terminal.say(tr("nothing was measured."), ExitCode.FAILED);
    }
  }

  private List<MicroBenchmark> chosen() {
    Map<String, MicroBenchmark> known = MicroBenchmark.byName();
    return OptionValues.list("micro", names, name -> Names.lookUp("benchmark", name, known))
        .map(named -> named.stream().distinct().toList())
        .orElseGet(() -> List.copyOf(known.values()));
  }

  private static String outlook(MicroRunner runner, Preset preset) {
    int count = runner.benchmarks().size();
    return tr(
        "Preset {0}: {1} of {2} in about {3}.",
        preset.label(),
        count == 1 ? tr("1 benchmark") : tr("{0} benchmarks", count),
        Counts.forks(runner.jmh().timing().forks()),
        Durations.approximately(runner.timeAfter(0)));
  }

  private static String preview(Jmh jmh, MicroBenchmark benchmark) {
    String how = benchmark.operation().text() + "\n" + CommandText.of(jmh.command(benchmark));
    Optional<String> skipped =
        jmh.obstacle(benchmark).map(reason -> RowNames.status(Status.SKIPPED, reason));
    return "\n# " + tr("{0}: {1}", benchmark.name(), skipped.orElse(how));
  }

  private void showProgress(MicroRunner runner, MicroResult result) {
    done++;
    String status = RowNames.status(result.status());
    String line =
        tr(
            "[{0}/{1}, {2} left] {3}: {4}",
            done,
            runner.benchmarks().size(),
            Durations.approximately(runner.timeAfter(done)),
            result.benchmark(),
            result.reason().map(reason -> tr("{0}: {1}", status, reason)).orElse(status));
    System.err.println(TerminalText.wrap(line, "  "));
  }
}
