package dev.hellobench.suite.file;

import dev.hellobench.measure.http.UrlTemplate;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.OwnServer.Kind;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the user's own servers, from a suite or from the command line. */
public final class OwnServers {
  static final List<String> KEYS =
      Stream.of(Kind.values()).flatMap(kind -> keysOf(kind).stream()).distinct().toList();

  private OwnServers() {}

  private static List<String> keysOf(Kind kind) {
    List<String> keys = new ArrayList<>(List.of("name", kind.label(), "expect_faults"));
    keys.addAll(
        kind == Kind.URL
            ? List.of("pid")
            : List.of("args", "port", "env", "directory", "ready_path", "ready_within"));
    if (kind == Kind.JAR || kind == Kind.SOURCE) {
      keys.add("jvm_args");
    }
    return keys;
  }

  /** Reads NAME=FILE or NAME=URL. Without NAME, the name comes from the file or the URL. */
  public static ServerSpec added(String text) {
    String[] sides = text.matches("[^/\\\\]*=.*") ? text.split("=", 2) : new String[] {"", text};
    String target = sides[1];
    if (target.contains("://")) {
      if (sides[0].isEmpty()) {
        return running(target, Optional.empty());
      }
      String name = name(sides[0]);
      String url = UrlTemplate.withholding(name, target).text();
      return ServerSpec.of(name, OwnServer.of(Kind.URL, url, Optional.empty()));
    }
    if (!target.matches("(?i).*\\.(jar|java)")) {
      throw new UsageException(
          "'{0}' is not a .jar file, a .java file or a URL. Write it like mine=app.jar. To start"
              + " any other command, use a suite file.",
          text);
    }
    Kind kind = target.matches("(?i).*\\.jar") ? Kind.JAR : Kind.SOURCE;
    String name =
        sides[0].isEmpty() ? asName(target.replaceAll(".*[/\\\\]|\\.[^.]*$", "")) : sides[0];
    return ServerSpec.of(
        name(name), OwnServer.of(kind, existing(Path.of(target)), Optional.empty()));
  }

  /** A server that is already running. It is named after its host and port. */
  public static ServerSpec running(String url, Optional<Long> pid) {
    UrlTemplate template = UrlTemplate.withholding("", url);
    return ServerSpec.of(
        asName(template.hostAndPort()), OwnServer.of(Kind.URL, template.text(), pid));
  }

  /** Empty if the entry describes a built-in server. */
  static Optional<OwnServer> read(YamlValue.Fields fields) {
    return Stream.of(Kind.values())
        .filter(kind -> fields.get(kind.label()).isPresent())
        .findFirst()
        .map(kind -> read(kind, fields));
  }

  private static OwnServer read(Kind kind, YamlValue.Fields fields) {
    fields.allowOnly(
        keysOf(kind),
        Message.of("a server with a '{0}' does not take this key. Remove it.", kind.label()));
    YamlValue given = fields.require(kind.label());
    SecretWithholder withholding = new SecretWithholder(fields.require("name").text());
    List<String> target =
        switch (kind) {
          case JAR, SOURCE -> {
            Path file = given.asPath();
            yield List.of(given.located(() -> existing(file)));
          }
          case COMMAND -> withholding.command(given.nonEmptyList(YamlValue::text));
          case URL ->
              List.of(given.as(url -> UrlTemplate.withholding(withholding.owner(), url)).text());
        };
    if (kind == Kind.COMMAND && target.size() == 1 && fields.get("args").isPresent()) {
      YamlValue args = fields.require("args");
      throw args.complaint(
          "'command' is a single line, so it cannot have 'args'. Write the arguments into that"
              + " line.");
    }
    Map<String, String> environment = fields.mapping("env", OwnServers::variable, text -> text);
    environment.replaceAll(withholding::variable);
    return new OwnServer(
        kind,
        target,
        environment,
        fields.text("directory"),
        given.folderOfFile(),
        fields.get("ready_path", withholding::path),
        fields.get("ready_within", Values::seconds).orElse(OwnServer.DEFAULT_READY_WITHIN),
        fields.get("pid", Values::pid));
  }

  /** Refuses a built-in server's name, because the results of the two could be confused. */
  static String name(String text) {
    if (Catalogue.serversAndBaselines().containsKey(text)) {
      throw new UsageException("'{0}' is a built-in server. Give yours another name.", text);
    }
    return Values.name(text);
  }

  private static String asName(String text) {
    String name = text.replaceAll("[^\\p{L}\\p{N}._-]", "_").replaceFirst("^[._-]+", "");
    return name.substring(0, Math.min(name.length(), Values.LONGEST_NAME));
  }

  private static String existing(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new UsageException("there is no file {0}. Build it, or correct the path.", file);
    }
    return file.toString();
  }

  private static String variable(String text) {
    if (!text.matches("[A-Za-z_][A-Za-z0-9_]*")) {
      throw new UsageException(
          "'{0}' is not a variable name. Use letters, digits and '_'.",
          text.replaceFirst("[:=].*", "..."));
    }
    return text;
  }
}
