package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.contract.Basic;
import dev.hellobench.contract.BasicChecks;
import dev.hellobench.contract.Check;
import dev.hellobench.contract.Target;
import dev.hellobench.model.ServerUrl;
import dev.hellobench.report.TerminalReport;
import dev.hellobench.suite.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    footer = {"  hellobench check 127.0.0.1:8801"},
    description = "Test any server for the usual faults, and against the built-in ones' contract.")
final class CheckCommand implements Callable<Integer> {
  private static final int INDENT = "FAIL  ".length();

  @Parameters(paramLabel = "URL", description = "The server, such as http://127.0.0.1:8801.")
  private String url;

  @Option(names = "--insecure", description = "Accept a self-signed certificate.")
  private boolean insecure;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long to wait for each answer. Default: 3s.")
  private String timeout = "3s";

  @Option(names = "--all", description = "Go on to the contract even if one of the basics fails.")
  private boolean all;

  @Override
  public Integer call() {
    ServerUrl given = ServerUrl.parse(url);
    Target server = new Target(given.origin(), insecure, Values.seconds(timeout));
    Optional<String> obstacle = Reachability.obstacle(server);
    if (obstacle.isPresent()) {
      return Lines.fail(obstacle.get());
    }
    System.err.println(tr("Checking {0}", server.address()));
    long broken =
        checkBasics(server, BasicChecks.helloPage(server, given.path()).orElse(given.path()));
    if (broken > 0 && !all) {
      // Each of these would fail most of the contract's rules too, which teaches nothing.
      System.out.println(
          "\n"
              + Lines.fit(
                  tr(
                      "Mend what is marked FAIL, and check again: the endpoints and the finer"
                          + " points of HTTP come next. --all checks them now."),
                  ""));
      return ExitCode.FAILED;
    }
    List<Check> checks = Check.all();
    long failed = broken;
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
                    failed, checks.size() + Basic.values().length)));
    return failed == 0 ? ExitCode.DONE : ExitCode.FAILED;
  }

  /** Returns the number of those that fail. */
  private static long checkBasics(Target server, String page) {
    long broken = 0;
    for (Map.Entry<Basic, Optional<String>> finding : BasicChecks.run(server, page).entrySet()) {
      Basic basic = finding.getKey();
      Check.Outcome outcome =
          finding
              .getValue()
              .map(any -> basic.isRequired() ? Check.Outcome.FAILED : Check.Outcome.NOTED)
              .orElse(Check.Outcome.PASSED);
      System.out.println(
          describe(new Check.Result(basic.rule(), outcome, finding.getValue().orElse(""))));
      if (outcome != Check.Outcome.PASSED) {
        String indent = " ".repeat(INDENT);
        System.out.println(
            indent
                + TerminalReport.wrap(tr("To mend it: {0}", trFinished(basic.remedy())), indent));
      }
      broken += outcome == Check.Outcome.FAILED ? 1 : 0;
    }
    return broken;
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
    return "\n" + Lines.beside("", INDENT, sentence);
  }
}
