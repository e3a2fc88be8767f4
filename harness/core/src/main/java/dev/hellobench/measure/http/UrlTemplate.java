package dev.hellobench.measure.http;

import dev.hellobench.secret.DerivedVariables;
import dev.hellobench.secret.Placeholders;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.UsageException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server's URL as it is stored and shown, with placeholders for its secrets. */
public record UrlTemplate(String text) {
  private static final Pattern PARTS =
      Pattern.compile(
          "(?s)(?<scheme>[^/?#]*://)?(?:(?<login>[^/?#]*)@)?(?<host>[^/?#]*)(?<path>.*)");

  /** The {@code label} goes into the names of the placeholders. */
  public static UrlTemplate withholding(String label, String typed) {
    String text = Secrets.withholdInUrl(label, typed.strip());
    return new UrlTemplate(text.contains("${") ? text : ServerUrl.parse(text).toString());
  }

  /** Host and port, or the names of the variables that hold them. */
  public String hostAndPort() {
    if (hasSecretOrigin()) {
      return Placeholders.fill(origin(), name -> name).replaceFirst(".*://", "");
    }
    ServerUrl url = ServerUrl.parse(origin());
    return url.host() + "-" + url.port();
  }

  /** With its query and its placeholders. Empty if a variable may hold it. */
  public Optional<String> path() {
    String path = part("path");
    return path.isEmpty() && hasSecretOrigin()
        ? Optional.empty()
        : Optional.of(path.startsWith("/") ? path : "/" + path);
  }

  public ServerUrl reveal() {
    ServerUrl url = parse(origin() + part("path"));
    String path = part("path").startsWith("/") ? part("path") : "/" + part("path");
    if (hasSecretOrigin()) {
      withholdPartsOf(url);
    }
    if (!hasSecretOrigin() || parse(origin()).path().equals("/")) {
      Secrets.showAs(url.path(), path);
    }
    return part("login").isEmpty()
        ? url
        : new ServerUrl(
            url.origin(),
            url.path(),
            Optional.of(Secrets.reveal("Basic " + DerivedVariables.base64(part("login")))));
  }

  /** One variable can hold the whole URL, whose parts the load tools take one by one. */
  private void withholdPartsOf(ServerUrl url) {
    String label = Placeholders.namesIn(origin()).get(0);
    String origin = url.origin().toString();
    Secrets.showAs(
        origin,
        Secrets.reveal(origin()).equals(origin)
            ? origin()
            : Secrets.withhold(label + " origin", origin));
    if (!parse(origin()).path().equals("/")) {
      Secrets.showAs(
          url.path(), Secrets.withhold(label + " path", Placeholders.escape(url.path())));
    }
    url.authorization()
        .ifPresent(header -> Secrets.reveal(Secrets.withhold(label + " authorization", header)));
    Scrubber.addValue(url.host(), Placeholders.of(label));
  }

  private static ServerUrl parse(String template) {
    try {
      return ServerUrl.parse(Secrets.reveal(template));
    } catch (UsageException quotesTheValue) {
      throw new UsageException(
          "'{0}' does not give a server's URL. Write it like http://127.0.0.1:8801.", template);
    }
  }

  private boolean hasSecretOrigin() {
    return !Placeholders.namesIn(origin()).isEmpty();
  }

  private String origin() {
    return part("scheme") + part("host");
  }

  private String part(String name) {
    Matcher parts = PARTS.matcher(text);
    return parts.matches() ? Objects.toString(parts.group(name), "") : "";
  }
}
