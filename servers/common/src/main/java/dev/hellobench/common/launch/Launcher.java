package dev.hellobench.common.launch;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Parses a server's command line and runs the server. A usage error is printed as one line. */
public final class Launcher {
  private static final int WRONG_USAGE = 2;

  private Launcher() {}

  public static void run(Server server, String[] args) throws Exception {
    CommandLine command =
        new CommandLine(server).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    command
        .getCommandSpec()
        .usageMessage()
        .showDefaultValues(true)
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .width(100);
    ServerOptions options =
        command.getMixins().values().stream()
            .filter(ServerOptions.class::isInstance)
            .map(ServerOptions.class::cast)
            .findFirst()
            .orElseThrow();
    try {
      if (command.parseArgs(args).isUsageHelpRequested()) {
        command.usage(System.out);
      } else if (!options.isDryRun()) {
        options.exitWithPid().watchIfGiven();
        options.requireFreePort();
        server.serve();
      }
    } catch (ParameterException e) {
      refuse(command, e.getMessage() + ". See --help.");
    } catch (CannotStartException e) {
      refuse(command, e.getMessage());
    }
  }

  private static void refuse(CommandLine command, @Nullable String reason) {
    System.err.println("Cannot start " + command.getCommandName() + ": " + reason);
    System.exit(WRONG_USAGE);
  }
}
