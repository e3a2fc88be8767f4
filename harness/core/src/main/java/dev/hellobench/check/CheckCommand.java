package dev.hellobench.check;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Interruption;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.command.OptionValues;
import dev.hellobench.command.Reachability;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.http.BasicChecks;
import dev.hellobench.measure.http.BasicRule;
import dev.hellobench.measure.http.Check;
import dev.hellobench.measure.http.Check.Outcome;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.Target;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.render.TerminalText;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.suite.file.OwnServers;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.Message;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    footer = {
      "  hellobench check HttpServer.java",
      "  hellobench check homework/week2 --main PoolServer --path /test",
      "  hellobench check 127.0.0.1:8801 --contract"
    },
    description = "Test any server for common HTTP mistakes. It sends only GET requests.")
public final class CheckCommand implements Callable<Integer> {
  private static final int INDENT = "FAIL  ".length();

  @Parameters(
      paramLabel = "SERVER",
      description =
          "A URL. Or a .java file, a folder of sources, a Maven project or a jar, which is then"
              + " started.")
  private String server;

  @Option(
      names = "--main",
      paramLabel = "CLASS",
      description = "The main class, if the folder has several.")
  private @Nullable String mainClass;

  @Option(
      names = "--path",
      paramLabel = "/PATH",
      description = "The page to ask for. Default: that of the URL, or else /hello or /.")
  private @Nullable String page;

  @Mixin private final JvmOptions jvm = new JvmOptions();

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
  public Integer call() throws IOException {
    Duration wait = Values.seconds(timeout);
    Optional<String> path = OptionValues.one("--path", page, Values::path);
    // As in --add, a name may come first.
    String file = server.replaceFirst("^[^/\\\\?]*=", "");
    if (isFile(file)) {
      return startAndCheck(OwnServers.at(file, Optional.ofNullable(mainClass)), path, wait);
    }
    ServerUrl given = Reachability.urlOf(server);
    Target target = new Target(given.origin(), insecure, wait, given.headers());
    Optional<String> obstacle = Reachability.obstacle(target, path.orElse(given.path()));
    return obstacle.isPresent()
        ? Terminal.fail(obstacle.get())
        : check(target, path.orElse(given.path()));
  }

  /** A URL without a scheme, such as localhost:8080/app.jar, can look like a file. */
  private static boolean isFile(String text) {
    return text.matches("[./\\\\~].*")
        || (OwnServers.isServerPath(text)
            && (new File(text).exists()
                || !text.matches("[^/\\\\]*(\\.\\w+|:[0-9]+|localhost)/.*")));
  }

  private int startAndCheck(OwnServer own, Optional<String> path, Duration wait)
      throws IOException {
    ServerLauncher launcher =
        new ServerLauncher(
            Home.find().path(), jvm.jdk(), jvm.args(), Optional.empty(), Address.LOOPBACK);
    ChildProcesses children = new ChildProcesses();
    Terminal.tell(tr("Starting {0}", own.target().get(0)));
    try (Interruption interruption = new Interruption(children);
        TempFolder temporary = new TempFolder()) {
      TrialFolder folder = new TrialFolder(temporary.path(), children);
      try (RunningServer running = launcher.start(ServerSpec.of("server", own), path, folder)) {
        Target target = new Target(running.address(), insecure, wait, Map.of());
        Optional<String> found = path.or(() -> BasicChecks.helloPage(target, "/"));
        int exitCode = check(target, found.orElse("/"));
        if (found.isEmpty()) {
          Terminal.tell(
              tr(
                  "Neither / nor /hello gave a page. If it has another path, give that with"
                      + " --path."));
        }
        running.requireAlive();
        return exitCode;
      } catch (TrialFailure e) {
        return Terminal.fail(
            interruption.happened()
                ? tr("interrupted.")
                : RunningServer.withCauseFromLog(e.reason(), folder).text());
      }
    }
  }

  private int check(Target target, String path) {
    Terminal.tell(tr("Checking {0}", target.address()));
    return contract ? checkAll(target, path) : checkBasics(target, path);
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
