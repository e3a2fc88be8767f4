package dev.hellobench.cli;

import dev.hellobench.load.LoadTools;
import dev.hellobench.model.JavaVersion;
import dev.hellobench.model.ServerModel;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "Show the servers, scenarios, suites and load tools.")
final class ListCommand implements Callable<Integer> {
  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Override
  public Integer call() throws IOException {
    Home home = Home.find();
    JavaVersion java = jvm.jdk().version();
    System.out.println("Servers");
    for (ServerModel server : Catalogue.servers().values()) {
      String built =
          Files.isRegularFile(home.path().resolve(server.jar()))
              ? ""
              : " (not built: run mvn verify)";
      String runnable =
          server.runsOn(java) ? "" : " (needs --jdk with Java " + server.minimumJava() + "+)";
      print(server.name(), server.description() + built + runnable);
    }
    System.out.println("\nScenarios");
    Catalogue.scenarios().forEach((name, scenario) -> print(name, scenario.description()));
    System.out.println("\nSuites");
    home.builtInSuites().forEach((name, file) -> print(name, Suite.read(file).description()));
    System.out.println("\nLoad tools");
    LoadTools.all()
        .forEach(
            (name, tool) ->
                print(name, tool.find(home.path()).map(Path::toString).orElse("not installed")));
    return ExitCode.DONE;
  }

  private static void print(String name, String text) {
    System.out.println(String.format(Locale.ROOT, "  %-20s%s", name, text));
  }
}
