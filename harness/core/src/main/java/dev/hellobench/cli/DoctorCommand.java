package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.machine.Limits;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.MachineCheck;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.render.TerminalText;
import dev.hellobench.report.MachineWording;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
    printSection("Java", DoctorCommand::printJava);
    printSection(
        tr("Load tools"), () -> LoadTools.all().values().forEach(DoctorCommand::printTool));
    printSection(tr("Machine"), DoctorCommand::printMachine);
    printSection(tr("Limits"), () -> Limits.read().forEach(DoctorCommand::printLimit));
    return ExitCode.DONE;
  }

  private static void printJava() {
    List<Jdk> jdks = Host.local().jdks().installed();
    Jdk current = jdks.get(0);
    for (Jdk jdk : jdks) {
      print(
          jdk.equals(current) ? tr("JDK in use") : tr("other JDK"),
          tr("{0} in {1}", jdk.version().describe(), jdk.home()));
    }
    boolean hasJstat = current.program("jstat").isPresent();
    print(
        "jstat",
        hasJstat ? tr("found") : tr("missing"),
        !hasJstat,
        tr("Without it there are no GC figures. Install a full JDK, and set JAVA_HOME to it."));
    for (ServerModel server : Catalogue.servers().values()) {
      if (!server.runsOn(current.version())) {
        String remedy =
            jdks.stream()
                .filter(jdk -> server.runsOn(jdk.version()))
                .findFirst()
                .map(jdk -> tr("Add: {0}", CommandText.of(List.of("--jdk", jdk.home().toString()))))
                .orElse(tr("Install such a JDK, and pass its folder with --jdk."));
        String advice = tr("It needs Java {0} or newer. {1}", server.minimumJava(), remedy);
        print(server.name(), tr("skipped"), true, advice);
      }
    }
  }

  /** A missing tool is a problem only if it is the built-in generator. */
  private static void printTool(LoadTool tool) {
    Optional<Path> program = tool.installation().find(Home.find().path(), Host.local());
    if (program.isPresent()) {
      Optional<Message> version = tool.installation().version(program.get(), Host.local());
      print(tool.name(), tr("{0} at {1}", version.orElse(Message.of("found")), program.get()));
    } else {
      String value = tr("not installed. {0}", tool.installation().howToInstall(Platform.current()));
      print(tool.name(), value, tool.equals(LoadTools.BUILT_IN), tr("Every run needs it."));
    }
  }

  private static void printMachine() {
    Machine machine = Host.local().describe();
    Optional<Pinning> pinning = Cores.split();
    print(tr("system"), machine.system() + ", " + machine.architecture());
    print(tr("processor"), machine.processor());
    print(
        tr("cores"),
        Integer.toString(machine.cores()),
        machine.cores() < 2,
        tr(
            "Server and load tool have to share one core, so rates are low and unsteady. Use two or"
                + " more."));
    String unpinned = tr("none; it needs Linux, taskset and two cores");
    print(tr("pinning"), pinning.isPresent() ? MachineWording.useOfCores(pinning) : unpinned);
    print(
        tr("memory"),
        Numbers.forPeople(machine.memoryBytes() / (double) (1 << 30)) + " GB",
        machine.memoryBytes() < ENOUGH_MEMORY_BYTES,
        tr(
            "A server uses up to 1 GB, and swapping makes its figures wrong. Use a machine with 2"
                + " GB or more."));
    print(
        tr("power"),
        machine.onBattery() ? tr("battery") : tr("mains"),
        machine.onBattery(),
        tr("On battery the processor changes its speed during a run. Plug the machine in."));
  }

  private static void printLimit(MachineCheck limit) {
    print(
        Messages.trDeclared(limit.name()),
        Messages.trDeclared(limit.value()),
        limit.problem().isPresent(),
        limit.problem().orElse(""));
  }

  private static void printSection(String heading, Runnable lines) {
    System.out.println(heading);
    lines.run();
    System.out.println();
  }

  private static void print(String name, String value) {
    print(name, value, false, "");
  }

  private static void print(String name, String value, boolean isProblem, String advice) {
    System.out.println(Terminal.beside((isProblem ? "! " : "  ") + name, 20, value));
    if (isProblem) {
      System.out.println("    " + TerminalText.wrap(advice, "    "));
    }
  }
}
