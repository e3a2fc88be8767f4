package dev.hellobench.command;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.Target;
import dev.hellobench.measure.http.UrlTemplate;
import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.SecretResolver;
import java.io.IOException;
import java.security.cert.CertificateException;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.apache.commons.io.function.IORunnable;

/** Checks that a server that the user named accepts connections. */
public final class Reachability {
  private Reachability() {}

  /** Reads a URL from the command line, and withholds its secrets from all that is printed. */
  public static ServerUrl urlOf(String typed) {
    UrlTemplate url = UrlTemplate.withholding("", typed);
    SecretResolver.requireSet(Secrets.missingIn(url.text()));
    return url.reveal();
  }

  /** Why no connection can be made to that server, if none can. */
  public static Optional<String> obstacle(Target server, String path) {
    return firstFailure(server, () -> server.greet(path));
  }

  /** The same without sending a request, so that the server gets only the measured load. */
  public static Optional<String> obstacleToConnecting(Target server) {
    return firstFailure(server, () -> server.connect().close());
  }

  private static Optional<String> firstFailure(Target server, IORunnable attempt) {
    try {
      attempt.run();
      return Optional.empty();
    } catch (SSLException e) {
      return Optional.of(
          e.getCause() instanceof CertificateException
              ? tr(
                  "no TLS connection to {0}: {1}. For a self-signed certificate, add --insecure.",
                  server.address(), String.valueOf(e.getMessage()))
              : tr(
                  "no TLS connection to {0}: {1}. Check the host's name, and that this port speaks"
                      + " HTTPS.",
                  server.address(), String.valueOf(e.getMessage())));
    } catch (IOException e) {
      return Optional.of(
          tr(
              "cannot connect to {0} ({1}). Start the server, and check host and port.",
              server.address(), String.valueOf(e.getMessage())));
    }
  }
}
