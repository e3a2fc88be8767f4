package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.Host;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.file.Suite;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "list",
    footer = {"  hellobench list --jdk /usr/lib/jvm/java-21"},
    description = "Show the servers, scenarios, suites and load tools.")
final class ListCommand implements Callable<Integer> {
  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Override
  public Integer call() throws IOException {
    Home home = Home.find();
    JavaVersion java = jvm.jdk().version();
    System.out.println(tr("Servers"));
    for (ServerModel server : Catalogue.servable().values()) {
      String built =
          Files.isRegularFile(home.path().resolve(server.jar()))
              ? ""
              : tr(" (not built: run mvn verify)");
      String runnable =
          server.runsOn(java) ? "" : tr(" (needs --jdk with Java {0}+)", server.minimumJava());
      print(server.name(), Messages.trDeclared(server.description()) + built + runnable);
    }
    System.out.println("\n" + tr("Baselines"));
    ServerLauncher launcher =
        new ServerLauncher(home.path(), jvm.jdk(), List.of(), Optional.empty(), Address.LOOPBACK);
    for (ServerModel baseline : Catalogue.baselines().values()) {
      String obstacle = launcher.obstacle(baseline).map(reason -> tr(" ({0})", reason)).orElse("");
      print(baseline.name(), Messages.trDeclared(baseline.description()) + obstacle);
    }

    System.out.println("\n" + tr("Scenarios"));
    Catalogue.scenarios()
        .forEach((name, scenario) -> print(name, Messages.trDeclared(scenario.description())));
    System.out.println("\n" + tr("Suites"));
    home.builtInSuites()
        .forEach((name, file) -> print(name, Messages.trDeclared(Suite.read(file).description())));
    System.out.println("\n" + tr("Load tools"));
    for (LoadTool tool : LoadTools.all().values()) {
      Optional<Path> program = tool.installation().find(home.path(), Host.local());
      print(tool.name(), program.map(Path::toString).orElse(tr("not installed")));
    }
    return ExitCode.DONE;
  }

  private static void print(String name, String text) {
    System.out.println(Terminal.beside("  " + name, 24, text));
  }
}
