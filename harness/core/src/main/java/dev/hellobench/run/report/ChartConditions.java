package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.report.MachineWording;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Part;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The conditions that a chart's file states, because it is often shown without its report. */
record ChartConditions(RunRecord record) {
  List<String> of(Workload workload) {
    return of(workload, List.of(workload));
  }

  List<String> acrossJvms(Series series) {
    List<Workload> workloads = series.sections().stream().map(Section::workload).toList();
    return of(workloads.get(0), workloads);
  }

  private List<String> of(Workload workload, List<Workload> shown) {
    Part part = record.plan().partOf(workload);
    String cores =
        record.pinning().isPresent()
                && !part.loadStyle().pinned()
                && record.loadMachines().isEmpty()
            ? MachineWording.useOfCores(Optional.empty())
            : Conditions.useOfCores(record);
    List<String> lines = new ArrayList<>();
    lines.add(MachineWording.machine(record.machine(), Optional.of(cores)));
    Conditions.loadMachines(record).ifPresent(lines::add);
    java(shown, part).ifPresent(lines::add);
    if (record.plan().preset() == Preset.SMOKE) {
      lines.add(tr("This was a smoke run. Do not use its figures."));
    }
    return lines;
  }

  /** The JDK of a server that was given as a command or a URL is unknown. */
  private Optional<String> java(List<Workload> workloads, Part part) {
    List<String> servers =
        part.servers().stream().filter(ServerSpec::runsOnOurJvm).map(ServerSpec::name).toList();
    if (servers.isEmpty()) {
      return Optional.empty();
    }
    String jdk =
        Messages.listed(
            workloads.stream()
                .map(
                    each ->
                        each.jvm()
                            .flatMap(Jvm::jdk)
                            .map(record.jdks()::get)
                            .orElse(record.jdk())
                            .describe())
                .distinct()
                .toList());
    return Optional.of(
        servers.size() == part.servers().size()
            ? tr("Java: {0}", jdk)
            : tr("Java of {0}: {1}", Messages.listed(servers), jdk));
  }
}
