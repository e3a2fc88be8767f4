package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Jdks;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.machine.Limits;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.MachineCheck;
import dev.hellobench.host.machine.Machines;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.render.TerminalText;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "doctor",
    footer = {"  hellobench doctor --lang zh"},
    description =
        "Check this machine's Java, tools and limits, and suggest fixes. Changes nothing.")
final class DoctorCommand implements Callable<Integer> {
  private static final long ENOUGH_MEMORY_BYTES = 2L << 30;

  @Override
  public Integer call() {
    print("Java", java());
    print(tr("Load tools"), tools());
    print(tr("Machine"), machine());
    print(tr("Limits"), Limits.read().stream().map(DoctorCommand::translated).toList());
    return ExitCode.DONE;
  }

  private static List<MachineCheck> java() {
    List<Jdk> jdks = Jdks.installed();
    Jdk current = jdks.get(0);
    List<MachineCheck> findings = new ArrayList<>();
    jdks.forEach(
        jdk ->
            findings.add(
                MachineCheck.fine(
                    jdk.equals(current) ? tr("JDK in use") : tr("other JDK"),
                    tr("{0} in {1}", jdk.version().describe(), jdk.home()))));
    boolean hasJstat = current.program("jstat").isPresent();
    findings.add(
        MachineCheck.of(
            "jstat",
            hasJstat ? tr("found") : tr("missing"),
            !hasJstat,
            tr(
                "Without it there are no GC figures. Install a full JDK, and set JAVA_HOME to"
                    + " it.")));
    for (ServerModel server : Catalogue.servers().values()) {
      if (!server.runsOn(current.version())) {
        String remedy =
            jdks.stream()
                .filter(jdk -> server.runsOn(jdk.version()))
                .findFirst()
                .map(jdk -> tr("Add: {0}", CommandText.of(List.of("--jdk", jdk.home().toString()))))
                .orElse(tr("Install such a JDK, and pass its folder with --jdk."));
        findings.add(
            MachineCheck.of(
                server.name(),
                tr("skipped"),
                true,
                tr("It needs Java {0} or newer. {1}", server.minimumJava(), remedy)));
      }
    }
    return findings;
  }

  /** The built-in generator is enough, so no other tool is missed. */
  private static List<MachineCheck> tools() {
    Path home = Home.find().path();
    return LoadTools.all().values().stream()
        .map(
            tool ->
                tool.installation()
                    .find(home, Host.local())
                    .map(
                        program ->
                            MachineCheck.fine(
                                tool.name(),
                                tr(
                                    "{0} at {1}",
                                    tool.installation()
                                        .version(program, Host.local())
                                        .map(Messages::trFinished)
                                        .orElse(tr("found")),
                                    program)))
                    .orElseGet(
                        () ->
                            MachineCheck.of(
                                tool.name(),
                                tr(
                                    "not installed. {0}",
                                    tool.installation().howToInstall(Platform.current())),
                                tool.equals(LoadTools.BUILT_IN),
                                tr("Every run needs it."))))
        .toList();
  }

  private static List<MachineCheck> machine() {
    Machine machine = Machines.describe();
    String pinning =
        Cores.split()
            .map(Pinning::describe)
            .map(Messages::trFinished)
            .orElse(tr("none; it needs Linux, taskset and two cores"));
    return List.of(
        MachineCheck.fine(tr("system"), machine.system() + ", " + machine.architecture()),
        MachineCheck.fine(tr("processor"), machine.processor()),
        MachineCheck.of(
            tr("cores"),
            Integer.toString(machine.cores()),
            machine.cores() < 2,
            tr(
                "Server and load tool have to share one core, so rates are low and unsteady. Use"
                    + " two or more.")),
        MachineCheck.fine(tr("pinning"), pinning),
        MachineCheck.of(
            tr("memory"),
            Numbers.forPeople(machine.memoryBytes() / (double) (1 << 30)) + " GB",
            machine.memoryBytes() < ENOUGH_MEMORY_BYTES,
            tr(
                "A server takes up to 1 GB, and swapping spoils its figures. Use a machine with 2"
                    + " GB or more.")),
        MachineCheck.of(
            tr("power"),
            machine.onBattery() ? tr("battery") : tr("mains"),
            machine.onBattery(),
            tr("On battery the processor changes its speed during a run. Plug the machine in.")));
  }

  private static MachineCheck translated(MachineCheck english) {
    return new MachineCheck(
        trFinished(english.name()),
        trFinished(english.value()),
        english.problem().map(Messages::trFinished));
  }

  private static void print(String heading, List<MachineCheck> findings) {
    System.out.println(heading);
    for (MachineCheck finding : findings) {
      System.out.println(
          Terminal.beside(
              (finding.problem().isPresent() ? "! " : "  ") + finding.name(), 20, finding.value()));
      finding
          .problem()
          .ifPresent(problem -> System.out.println("    " + TerminalText.wrap(problem, "    ")));
    }
    System.out.println();
  }
}
