package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dev.hellobench.check.CheckCommand;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.LanguageOption;
import dev.hellobench.command.Terminal;
import dev.hellobench.compare.CompareCommand;
import dev.hellobench.gate.GateCommand;
import dev.hellobench.host.HostLostException;
import dev.hellobench.host.InvalidPaths;
import dev.hellobench.host.Platform;
import dev.hellobench.host.Versions;
import dev.hellobench.importer.ImportCommand;
import dev.hellobench.micro.MicroCommand;
import dev.hellobench.run.RunCommand;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The {@code hellobench} command. Results go to standard output, all else to standard error. */
@Command(
    name = "hellobench",
    footer = {
      "  hellobench run --preset smoke                  check that everything works",
      "  hellobench run                                 compare the nine models",
      "  hellobench run --add mine=HttpServer.java      add your own server to the comparison",
      "  hellobench check http://127.0.0.1:8080         find the faults of a server",
      "  hellobench run --help                          show the options of one command"
    },
    description = "Measures what a server's concurrency model costs.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    subcommands = {
      RunCommand.class,
      ReportCommand.class,
      CompareCommand.class,
      GateCommand.class,
      ImportCommand.class,
      LoadCommand.class,
      CheckCommand.class,
      ServeCommand.class,
      MicroCommand.class,
      ListCommand.class,
      DoctorCommand.class,
      CompletionCommand.class
    })
public final class Main {
  @CommandLine.Option(
      names = "--lang",
      paramLabel = "en|zh",
      scope = CommandLine.ScopeType.INHERIT,
      description = "English or Chinese. Default: the system's language.")
  @SuppressWarnings("UnusedVariable") // LanguageOption reads it from the parsed arguments.
  private @Nullable String language;

  private Main() {}

  public static void main(String[] args) {
    // On Windows, picocli takes any output for a terminal if TERM is set, as in Git Bash.
    if (Platform.current() == Platform.WINDOWS
        && !Terminal.isPresent()
        && System.getenv("CLICOLOR_FORCE") == null) {
      System.setProperty("picocli.ansi", "false");
    }
    System.exit(commandLine().execute(SecretArguments.withhold(args)));
  }

  public static CommandLine commandLine() {
    CommandLine command =
        new CommandLine(new Main())
            .setExpandAtFiles(false)
            .registerConverter(Path.class, Path::of)
            .setExecutionStrategy(Main::execute)
            .setOverwrittenOptionsAllowed(true)
            .setParameterExceptionHandler(Main::refuse)
            .setExecutionExceptionHandler((e, source, parsed) -> explain(e));
    // What 'serve' does not know, it passes on to the server.
    requireNonNull(command.getSubcommands().get("serve"))
        .setUnmatchedOptionsArePositionalParams(true);
    return command;
  }

  private static int execute(CommandLine.ParseResult parsed) {
    return inTheReadersLanguage(
        parsed.originalArgs(),
        () -> {
          if (parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            HelpTexts.install(parsed.commandSpec().commandLine());
          }
          return new CommandLine.RunLast().execute(parsed);
        });
  }

  private static int refuse(ParameterException e, String[] arguments) {
    return inTheReadersLanguage(
        List.of(arguments),
        () -> {
          if (arguments.length > 0) {
            return Terminal.say(ArgumentErrors.explain(e), ExitCode.USAGE);
          }
          HelpTexts.install(e.getCommandLine());
          e.getCommandLine().usage(System.err);
          return ExitCode.USAGE;
        });
  }

  private static int inTheReadersLanguage(List<String> arguments, IntSupplier work) {
    try {
      LanguageOption.apply(arguments);
    } catch (UsageException e) {
      return Terminal.say(e.message().text(), ExitCode.USAGE);
    }
    HomeAsTilde.install();
    return work.getAsInt();
  }

  private static int explain(Exception e) throws Exception {
    if (e instanceof UsageException usage) {
      return Terminal.say(usage.message().text(), ExitCode.USAGE);
    }
    if (e instanceof InvalidPathException path) {
      return Terminal.say(InvalidPaths.reason(path).text(), ExitCode.USAGE);
    }
    if (e instanceof HostLostException lost) {
      return Terminal.say(lost.reason().text(), ExitCode.FAILED);
    }
    if (e instanceof IOException || e instanceof UncheckedIOException) {
      return Terminal.say(
          tr(
              "cannot read or write {0}. Check the free space and the permissions there.",
              String.valueOf(e.getMessage())),
          ExitCode.FAILED);
    }
    throw e; // A bug in hellobench: the bug report needs the stack trace.
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"hellobench " + Versions.libraries().get("hellobench")};
    }
  }
}
