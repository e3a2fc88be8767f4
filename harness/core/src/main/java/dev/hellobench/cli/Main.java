package dev.hellobench.cli;

import static java.util.Objects.requireNonNull;

import dev.hellobench.check.CheckCommand;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.LanguageOption;
import dev.hellobench.command.Terminal;
import dev.hellobench.compare.CompareCommand;
import dev.hellobench.gate.GateCommand;
import dev.hellobench.host.HostLostException;
import dev.hellobench.host.Versions;
import dev.hellobench.importer.ImportCommand;
import dev.hellobench.micro.MicroCommand;
import dev.hellobench.run.RunCommand;
import dev.hellobench.secret.Masking;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The {@code hellobench} command. Results go to standard output, all else to standard error. */
@Command(
    name = "hellobench",
    footer = {
      "  hellobench run --preset smoke                  does it all work?",
      "  hellobench run                                 compare the nine models",
      "  hellobench run --add mine=HttpServer.java      with your own server among them",
      "  hellobench check http://127.0.0.1:8080         what is wrong with a server?",
      "  hellobench run --help                          the options of one command"
    },
    description = "Measures what a server's concurrency model costs.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    footerHeading = "%nExamples:%n",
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
    System.exit(commandLine().execute(SecretArguments.withhold(args)));
  }

  public static CommandLine commandLine() {
    CommandLine command =
        new CommandLine(new Main())
            .setExpandAtFiles(false)
            .setExecutionStrategy(Main::execute)
            .setOverwrittenOptionsAllowed(true)
            .setParameterExceptionHandler((e, arguments) -> refuse(e))
            .setExecutionExceptionHandler((e, source, parsed) -> explain(e));
    // What 'serve' does not know, it passes on to the server.
    requireNonNull(command.getSubcommands().get("serve"))
        .setUnmatchedOptionsArePositionalParams(true);
    return command;
  }

  private static int execute(CommandLine.ParseResult parsed) {
    try {
      LanguageOption.apply(parsed.commandSpec());
      HomeAsTilde.install();
    } catch (UsageException e) {
      return Terminal.say(e.message().text(), ExitCode.USAGE);
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  private static int refuse(ParameterException e) {
    CommandLine source = e.getCommandLine();
    if (source.getParent() == null && source.getParseResult().originalArgs().isEmpty()) {
      source.usage(System.err);
      return ExitCode.USAGE;
    }
    String guess = "";
    if (e instanceof CommandLine.UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      guess = " Did you mean " + unmatched.getSuggestions().get(0) + "?";
    }
    String problem = withoutValues(e).replaceFirst("\\.?$", ".");
    return Terminal.say(
        problem + guess + " See '" + source.getCommandSpec().qualifiedName() + " --help'.",
        ExitCode.USAGE);
  }

  /** A mistyped option may be followed by a secret of any form, so only its name is repeated. */
  private static String withoutValues(ParameterException e) {
    if (e instanceof CommandLine.UnmatchedArgumentException unmatched
        && unmatched.isUnknownOption()) {
      return "Unknown option: '"
          + unmatched.getUnmatched().get(0).replaceFirst("(?s)[=:].*", "")
          + "'";
    }
    return Masking.text(String.valueOf(e.getMessage()));
  }

  private static int explain(Exception e) throws Exception {
    if (e instanceof UsageException usage) {
      return Terminal.say(usage.message().text(), ExitCode.USAGE);
    }
    if (e instanceof InvalidPathException) {
      return Terminal.say(e.getMessage(), ExitCode.USAGE);
    }
    if (e instanceof HostLostException) {
      return Terminal.say(e.getMessage(), ExitCode.FAILED);
    }
    if (e instanceof IOException || e instanceof UncheckedIOException) {
      return Terminal.say(
          "cannot read or write "
              + e.getMessage()
              + ". Check the free space and the permissions there.",
          ExitCode.FAILED);
    }
    throw e; // A bug of ours, whose stack trace belongs in the report of it.
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"hellobench " + Versions.libraries().get("hellobench")};
    }
  }
}
