package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.contract.Check;
import dev.hellobench.contract.Target;
import dev.hellobench.suite.Values;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Test any server against the contract that the built-in ones keep.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(paramLabel = "URL", description = "The server, such as http://127.0.0.1:8801.")
  private String url;

  @Option(names = "--insecure", description = "Accept a self-signed certificate.")
  private boolean insecure;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long to wait for each answer. Default: 3s.")
  private String timeout = "3s";

  @Override
  public Integer call() {
    // The contract names the paths, so one in the URL is dropped.
    Target server = new Target(ServerUrl.parse(url).origin(), insecure, Values.seconds(timeout));
    Optional<String> obstacle = ServerUrl.obstacle(server);
    if (obstacle.isPresent()) {
      return Lines.fail(obstacle.get());
    }
    System.err.println(tr("Checking {0}", server.address()));
    List<Check> checks = Check.all();
    int failed = 0;
    for (Check check : checks) {
      Check.Result result = check.runAgainst(server);
      System.out.println(describe(result));
      failed += result.outcome() == Check.Outcome.FAILED ? 1 : 0;
    }
    System.out.println(
        "\n"
            + (failed == 0
                ? tr("The server keeps the contract.")
                : tr(
                    "The server breaks {0} of {1} rules. docs/servers.md has the contract.",
                    failed, checks.size())));
    return failed == 0 ? ExitCode.DONE : ExitCode.FAILED;
  }

  private static String describe(Check.Result result) {
    String rule = trFinished(result.rule());
    String detail = trFinished(result.detail());
    return switch (result.outcome()) {
      case PASSED -> tr("ok    {0}", rule);
      case NOTED -> tr("note  {0}", rule) + below(tr("Allowed: the server {0}.", detail));
      case FAILED -> tr("FAIL  {0}", rule) + below(tr("The server {0}.", detail));
    };
  }

  private static String below(String sentence) {
    return "\n" + Lines.beside("", "FAIL  ".length(), sentence);
  }
}
