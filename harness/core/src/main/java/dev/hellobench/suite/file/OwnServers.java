package dev.hellobench.suite.file;

import dev.hellobench.host.HostException;
import dev.hellobench.host.InvalidPaths;
import dev.hellobench.measure.http.UrlTemplate;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.OwnServer.Kind;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.measure.source.SourceTree;
import dev.hellobench.secret.HomeFolder;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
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
    if (kind == Kind.SOURCE) {
      keys.add("main");
    }
    return keys;
  }

  /** Reads NAME=PATH or NAME=URL. Without NAME, the name comes from the path or the URL. */
  public static ServerSpec added(String text, Optional<String> mainClass) {
    String[] sides = sides(text);
    String target = sides[1];
    if (target.contains("://")) {
      if (sides[0].isEmpty()) {
        return running(target, Optional.empty());
      }
      String name = name(sides[0]);
      String url = UrlTemplate.withholding(name, target).text();
      return ServerSpec.of(name, OwnServer.of(Kind.URL, url, Optional.empty()));
    }
    OwnServer own = at(target, mainClass);
    String file = Path.of(own.target().get(0)).getFileName().toString();
    return ServerSpec.of(
        name(sides[0].isEmpty() ? asName(file.replaceFirst("\\.[^.]*$", "")) : sides[0]), own);
  }

  private static String[] sides(String text) {
    return text.matches("[^/\\\\]*=.*") ? text.split("=", 2) : new String[] {"", text};
  }

  /** Whether --main has a meaning for that value of --add. */
  public static boolean namesSources(String text) {
    return !sides(text)[1].matches("(?i).*(://.*|\\.jar)");
  }

  /** A jar, a .java file, or a folder of sources. */
  public static OwnServer at(String text, Optional<String> mainClass) {
    Path path = pathOf(text);
    if (text.matches("(?i).*\\.jar")) {
      return OwnServer.of(Kind.JAR, existing(path), Optional.empty());
    }
    if (!isServerPath(text)) {
      throw new UsageException(
          "'{0}' is not a .jar file, a .java file, a folder or a URL. Correct the path. To start"
              + " any other command, use a suite file.",
          text);
    }
    String mainFile = mainFile(path, mainClass);
    try {
      Path folder = SourceTree.around(Path.of(mainFile)).workingFolder();
      return OwnServer.of(Kind.SOURCE, mainFile, Optional.empty()).startedIn(fromHere(folder));
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  public static boolean isServerPath(String text) {
    return !text.contains("://")
        && (text.matches("(?i)(.*\\.(jar|java)|(.*[/\\\\])?pom\\.xml)")
            || new File(HomeFolder.expand(text)).isDirectory());
  }

  /** A shell does not replace the ~ in mine=~/homework. */
  private static Path pathOf(String text) {
    try {
      return Path.of(text.startsWith("~") ? HomeFolder.expand(text) : text);
    } catch (InvalidPathException e) {
      throw new UsageException("{0}", InvalidPaths.reason(e));
    }
  }

  /** A relative path keeps the user's folders out of a stored run. */
  private static Path fromHere(Path folder) {
    Path here = Path.of("").toAbsolutePath();
    return folder.startsWith(here)
        ? folder.equals(here) ? Path.of(".") : here.relativize(folder)
        : folder;
  }

  private static String mainFile(Path path, Optional<String> mainClass) {
    if (!Files.isDirectory(path) && !path.endsWith("pom.xml") && mainClass.isEmpty()) {
      return existing(path);
    }
    Path folder = Files.isDirectory(path) ? path : Path.of(existing(path)).resolveSibling(".");
    try {
      return SourceTree.mainFileIn(folder, mainClass).normalize().toString();
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private static UsageException unreadable(Path path, IOException e) {
    return new UsageException(
        "cannot read the sources at {0}: {1}", path, HostException.reasonOf(e));
  }

  /** A server that is already running. It is named after its host and port. */
  public static ServerSpec running(String url, Optional<Long> pid) {
    UrlTemplate template = UrlTemplate.withholding("", url);
    return ServerSpec.of(
        asName(template.hostAndPort()), OwnServer.of(Kind.URL, template.text(), pid));
  }

  /** Empty if the entry describes a built-in server. */
  static Optional<OwnServer> read(YamlValue.Fields fields, boolean needsItsJar) {
    return Stream.of(Kind.values())
        .filter(kind -> fields.get(kind.label()).isPresent())
        .findFirst()
        .map(kind -> read(kind, fields, needsItsJar));
  }

  private static OwnServer read(Kind kind, YamlValue.Fields fields, boolean needsItsJar) {
    fields.allowOnly(
        keysOf(kind),
        Message.of("a server with a '{0}' does not take this key. Remove it.", kind.label()));
    YamlValue given = fields.require(kind.label());
    SecretWithholder withholding = new SecretWithholder(fields.require("name").text());
    List<String> target =
        switch (kind) {
          case JAR -> {
            Path file = given.asPath();
            yield List.of(needsItsJar ? given.located(() -> existing(file)) : file.toString());
          }
          case SOURCE -> {
            Path path = given.asPath();
            yield List.of(given.located(() -> mainFile(path, fields.text("main"))));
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

    return new OwnServer(
        kind,
        target,
        environment(fields, withholding),
        fields.text("directory"),
        given.folderOfFile(),
        fields.get("ready_path", withholding::path),
        fields.get("ready_within", Values::seconds).orElse(OwnServer.DEFAULT_READY_WITHIN),
        fields.get("pid", Values::pid),
        Optional.empty());
  }

  static Map<String, String> environment(YamlValue.Fields fields, SecretWithholder withholding) {
    Map<String, String> environment = fields.mapping("env", OwnServers::variable, text -> text);
    environment.replaceAll(withholding::variable);
    return environment;
  }

  /** Refuses a built-in server's name, because the results of the two could be confused. */
  static String name(String text) {
    if (Catalogue.allModels().containsKey(text)) {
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
