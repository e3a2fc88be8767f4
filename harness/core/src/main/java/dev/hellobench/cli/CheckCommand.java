package dev.hellobench.cli;

import dev.hellobench.contract.Check;
import dev.hellobench.contract.Target;
import dev.hellobench.model.UsageException;
import dev.hellobench.suite.Values;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import javax.net.ssl.SSLException;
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
    Target server = new Target(origin(url), insecure, Values.seconds(timeout));
    try {
      server.connect().close();
    } catch (SSLException e) {
      return Main.say(
          "no TLS connection to "
              + server.address()
              + ": "
              + e.getMessage()
              + ". For a self-signed certificate, add --insecure.",
          ExitCode.FAILED);
    } catch (IOException e) {
      return Main.say(
          "cannot connect to "
              + server.address()
              + " ("
              + e.getMessage()
              + "). Start the server, and check host and port.",
          ExitCode.FAILED);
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

  /** Scheme, host and port. The contract names the paths, so one in the URL is dropped. */
  private static URI origin(String url) {
    try {
      URI given = new URI(url.contains("://") ? url : "http://" + url);
      String scheme = String.valueOf(given.getScheme()).toLowerCase(Locale.ROOT);
      if (scheme.matches("https?") && given.getHost() != null && given.getPort() <= 65_535) {
        return new URI(scheme, null, given.getHost(), given.getPort(), null, null, null);
      }
    } catch (URISyntaxException e) {
      // Refused below, like any other text that is no server's address.
    }
    throw new UsageException(
        "'" + url + "' is not a server's URL. Write it like http://127.0.0.1:8801.");
  }
}
