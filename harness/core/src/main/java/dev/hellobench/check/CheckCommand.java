package dev.hellobench.check;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Reachability;
import dev.hellobench.command.Terminal;
import dev.hellobench.measure.http.BasicChecks;
import dev.hellobench.measure.http.BasicRule;
import dev.hellobench.measure.http.Check;
import dev.hellobench.measure.http.Check.Outcome;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.Target;
import dev.hellobench.render.TerminalText;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    footer = {"  hellobench check 127.0.0.1:8801", "  hellobench check 127.0.0.1:8801 --contract"},
    description = "Test any server for common HTTP mistakes. It sends only GET requests.")
public final class CheckCommand implements Callable<Integer> {
  private static final int INDENT = "FAIL  ".length();

  @Parameters(paramLabel = "URL", description = "The page, such as http://127.0.0.1:8801/hello.")
  private String url;

  @Option(
      names = "--contract",
      description =
          "Also test the built-in servers' contract. This sends POST, PUT, DELETE and broken"
              + " requests.")
  private boolean contract;

  @Option(names = "--insecure", description = "Accept a self-signed certificate.")
  private boolean insecure;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long to wait for each answer. Default: 3s.")
  private String timeout = "3s";

  @Override
  public Integer call() {
    ServerUrl given = Reachability.urlOf(url);
    Target server = new Target(given.origin(), insecure, Values.seconds(timeout), given.headers());
    Optional<String> obstacle = Reachability.obstacle(server, given.path());
    if (obstacle.isPresent()) {
      return Terminal.fail(obstacle.get());
    }
    Terminal.tell(tr("Checking {0}", server.address()));
    return contract ? checkAll(server, given.path()) : checkBasics(server, given.path());
  }

  private static int checkBasics(Target server, String path) {
    Map<BasicRule, Optional<Message>> basics = BasicChecks.run(server, path);
    long broken = showBasics(basics);
    System.out.println(
        "\n"
            + (broken == 0
                ? tr("The server follows these rules of HTTP.")
                : tr("The server breaks {0} of {1} rules of HTTP.", broken, basics.size())));
    return broken == 0 ? ExitCode.DONE : ExitCode.FAILED;
  }

  private static int checkAll(Target server, String path) {
    // Tried first, as a first server may not survive the contract. Shown last, to stay on the
    // screen.
    Map<BasicRule, Optional<Message>> basics =
        BasicChecks.run(server, BasicChecks.helloPage(server, path).orElse(path));
    List<Check> checks = Check.all();
    long failed = 0;
    Set<Message> told = new HashSet<>(); // A fault that fails rule after rule is told once.
    for (Check check : checks) {
      Check.Result result = check.runAgainst(server);
      boolean fails = result.outcome() == Outcome.FAILED;
      boolean known = fails && !told.add(result.detail());
      System.out.println(known ? tr("FAIL  {0}", trDeclared(result.rule())) : describe(result));
      failed += fails ? 1 : 0;
    }
    System.out.println();
    long broken = showBasics(basics);
    System.out.println(
        "\n"
            + (failed + broken == 0
                ? tr("The server follows the contract.")
                : tr(
                    "The server breaks {0} of {1} rules. docs/servers.md has the contract.",
                    failed + broken, checks.size() + basics.size())));
    if (broken > 0) {
      System.out.println(
          tr("Fix the basic rules just above first: one of them can make many other rules fail."));
    }
    return failed + broken == 0 ? ExitCode.DONE : ExitCode.FAILED;
  }

  /** Returns the number of those that fail. */
  private static long showBasics(Map<BasicRule, Optional<Message>> findings) {
    long broken = 0;
    for (Map.Entry<BasicRule, Optional<Message>> finding : findings.entrySet()) {
      BasicRule basic = finding.getKey();
      Optional<Message> fault = finding.getValue();
      Outcome ifBroken = basic.isRequired() ? Outcome.FAILED : Outcome.NOTED;
      Outcome outcome = fault.isPresent() ? ifBroken : Outcome.PASSED;
      Message detail = fault.orElse(Message.of(""));
      System.out.println(describe(new Check.Result(basic.rule(), outcome, detail)));
      if (outcome != Outcome.PASSED) {
        String indent = " ".repeat(INDENT);
        System.out.println(
            indent + TerminalText.wrap(tr("To fix it: {0}", trDeclared(basic.remedy())), indent));
      }
      broken += outcome == Outcome.FAILED ? 1 : 0;
    }
    return broken;
  }

  private static String describe(Check.Result result) {
    String rule = trDeclared(result.rule());
    String detail = Scrubber.text(result.detail().text());
    return switch (result.outcome()) {
      case PASSED -> tr("ok    {0}", rule);
      case NOTED -> tr("note  {0}", rule) + below(tr("Allowed: the server {0}.", detail));
      case FAILED -> tr("FAIL  {0}", rule) + below(tr("The server {0}.", detail));
    };
  }

  private static String below(String sentence) {
    return "\n" + Terminal.beside("", INDENT, sentence);
  }
}
