package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Terminal;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.render.TerminalText;
import dev.hellobench.results.Preset;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.suite.Plan.Pass;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows a run's progress on standard error: a line for each trial, with the time left. It changes
 * only between trials, so that it takes no CPU from a measurement.
 */
final class ProgressDisplay {
  private static final Duration SLOW_UPDATE = Duration.ofSeconds(2);
  private static final Duration SHORTEST_TRIAL = Duration.ofSeconds(1);
  private static final int PAUSE_IN_UPDATES = 50;

  private final RunFolder folder;
  private final boolean onTerminal = Terminal.isPresent();
  private long notBeforeNanos = System.nanoTime();
  private int done;
  private int total;
  private long endNanos = System.nanoTime();
  private String pendingLine = "";

  ProgressDisplay(RunFolder folder) {
    this.folder = folder;
  }

  static String describe(Trial trial) {
    return describe(trial.server(), trial.workload());
  }

  private static String describe(String servers, Workload workload) {
    String load = workload.tool() + " x" + workload.connections();
    List<String> settings = new ArrayList<>(List.of(servers, workload.scenario()));
    settings.add(workload.rate().map(rate -> tr("{0} at {1}/s", load, rate)).orElse(load));
    workload.jvm().ifPresent(jvm -> settings.add(jvm.describe()));
    String text = Messages.clauses(settings);
    return workload
        .part()
        .filter(part -> !part.equals(workload.scenario()))
        .map(part -> tr("{0}: {1}", part, text))
        .orElse(text);
  }

  void expect(Schedule.Outlook outlook) {
    total = done + outlook.trials();
    endNanos = System.nanoTime() + outlook.time().toNanos();
  }

  /** A terminal shows the step until the next line replaces it. A log gets the long ones. */
  void begins(Lineup.Step step, List<Trial> trials) {
    Trial first = trials.get(0);
    String servers = trials.size() == 1 ? first.server() : tr("{0} servers", trials.size());
    String line =
        tr("{0}: {1}", position(describe(servers, first.workload()), first), nameOf(step));
    end();
    if (onTerminal) {
      pendingLine = line + " ...";
      System.err.print(pendingLine);
      System.err.flush();
    } else if (trials.size() > 1 && step != Lineup.Step.STARTING) {
      System.err.println(line);
    }
  }

  private static String nameOf(Lineup.Step step) {
    return switch (step) {
      case STARTING -> tr("starting");
      case WARMING_UP -> tr("warming up");
      case MEASURING -> tr("measuring");
    };
  }

  private String position(String what, Trial trial) {
    Duration left =
        Duration.ofNanos(
            Math.max(endNanos - System.nanoTime(), SHORTEST_TRIAL.toNanos() * (total - done)));
    return tr(
        "[{0}/{1}, {2} left] {3}, round {4}",
        done + 1, total, Durations.approximately(left), what, trial.round());
  }

  void repeating(Duration pause) {
    end();
    Terminal.tellOfPause(pause);
  }

  void finished(TrialResult result) {
    end();
    String position = position(describe(result.trial()), result.trial());
    done++;
    String outcome =
        result.reason().isPresent()
            ? tr("{0}: {1}", Messages.trDeclared(result.status().label()), result.reason().get())
            : mainFigure(result.measurement().orElseThrow());
    System.err.println(tr("{0}: {1}", position, outcome));
    result.logTail().forEach(line -> System.err.println("    " + line));
  }

  private static String mainFigure(Measurement measured) {
    return measured
        .held()
        .map(held -> tr("{0} requests waited", Numbers.forPeople(held.mostWaiting())))
        .orElseGet(() -> tr("{0} ok/s", Numbers.forPeople(measured.load().okRps())));
  }

  /** Keeps the files current, and shows each table as soon as it has one round. */
  void finished(Pass pass) throws IOException {
    if (System.nanoTime() - notBeforeNanos < 0) {
      return;
    }
    long startNanos = System.nanoTime();
    Summary summary = Summary.of(folder.read());
    Reports.unlessLocked(folder, () -> Reports.writeSummaries(summary, folder));
    // Each update reads all trials, so in a run of thousands it must become rare.
    Duration took = Durations.since(startNanos);
    if (took.compareTo(SLOW_UPDATE) > 0) {
      notBeforeNanos = System.nanoTime() + took.toNanos() * PAUSE_IN_UPDATES;
    }
    if (pass.round() == 1 && done < total && summary.record().plan().preset() != Preset.SMOKE) {
      for (var section : summary.sections()) {
        if (section.workload().equals(pass.workload())
            && Reports.hasOwnTable(section, summary.record())) {
          System.err.println("\n" + Reports.terminal(section, summary.record()) + "\n");
        }
      }
    }
  }

  /** Clears the line of a trial that was under way. */
  void end() {
    if (!pendingLine.isEmpty()) {
      System.err.print("\r" + " ".repeat(TerminalText.width(pendingLine)) + "\r");
      pendingLine = "";
    }
  }
}
