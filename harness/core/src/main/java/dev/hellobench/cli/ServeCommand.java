package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Completions;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Interruption;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "serve",
    footer = {"  hellobench serve fixed-pool --threads 4"},
    description = "Run one server with the standard JVM flags, until you press Ctrl-C.")
final class ServeCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      completionCandidates = Completions.Servers.class,
      description = "The server's name. 'hellobench list' shows the names.")
  private String name;

  @Parameters(
      index = "1..*",
      paramLabel = "OPTION",
      description = "Options for the server, such as --port 9000. '-- --help' lists them.")
  private List<String> serverArgs = new ArrayList<>();

  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Override
  public Integer call() throws IOException {
    ServerModel model = Names.lookUp("server", name, Catalogue.servable());
    ServerLauncher launcher =
        new ServerLauncher(
            Home.find().path(), jvm.jdk(), jvm.args(), Optional.empty(), Address.LOOPBACK);
    Optional<Message> obstacle = launcher.obstacle(model);
    if (obstacle.isPresent()) {
      throw new UsageException("{0} {1}", name, obstacle.get());
    }
    launcher.requireBuilt(model);
    JvmOptions.tellOfInheritedOnes();
    List<String> withheld = Secrets.withholdInWords("", serverArgs);
    SecretResolver.requireSetIn(withheld);

    ProcessBuilder builder =
        launcher
            .process(ServerSpec.plain(model), withheld)
            .redirectOutput(ProcessBuilder.Redirect.INHERIT)
            .redirectError(
                Secrets.any() ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.INHERIT);
    ChildProcesses children = new ChildProcesses();
    try (Interruption interruption = new Interruption(children);
        ChildProcess server = children.start(builder)) {
      System.err.println(
          tr("process {0}: {1}", server.handle().pid(), CommandText.of(builder.command())));
      server.errorLines().map(Scrubber::text).forEach(System.err::println);
      int exitCode = server.awaitExit();
      return interruption.happened() ? ExitCode.DONE : exitCode;
    }
  }
}
