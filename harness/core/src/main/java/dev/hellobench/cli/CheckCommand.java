package dev.hellobench.cli;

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
      return Main.say(obstacle.get(), ExitCode.FAILED);
    }
    System.err.println("Checking " + server.address());
    List<Check> checks = Check.all();
    int failed = 0;
    for (Check check : checks) {
      Check.Result result = check.runAgainst(server);
      System.out.println(
          switch (result.outcome()) {
            case PASSED -> "ok    " + result.rule();
            case NOTED ->
                "note  " + result.rule() + "\n      Allowed: the server " + result.detail() + ".";
            case FAILED -> "FAIL  " + result.rule() + "\n      The server " + result.detail() + ".";
          });
      failed += result.outcome() == Check.Outcome.FAILED ? 1 : 0;
    }
    System.out.println(
        failed == 0
            ? "\nThe server keeps the contract."
            : "\nThe server breaks "
                + failed
                + " of "
                + checks.size()
                + " rules. docs/servers.md has the contract.");
    return failed == 0 ? ExitCode.DONE : ExitCode.FAILED;
  }
}
