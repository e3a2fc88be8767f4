package dev.hellobench.measure.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.UrlTemplate;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A server of the user's own.
 *
 * @param target the file or the URL; or a command's words, of which a single one is a line for the
 *     shell
 * @param directory where it is started, as the user wrote it
 * @param base the folder on this machine from which that is meant
 * @param readyPath it is ready once this is answered with 2xx, and otherwise once it answers at all
 * @param pid the process behind a URL
 * @param page its hello page, if that is neither /hello nor /
 */
public record OwnServer(
    Kind kind,
    List<String> target,
    Map<String, String> environment,
    Optional<String> directory,
    String base,
    Optional<String> readyPath,
    Duration readyWithin,
    Optional<Long> pid,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> page) {

  public static final Duration DEFAULT_READY_WITHIN = Duration.ofSeconds(90);

  private static final Duration TYPICAL_WARM_UP = Duration.ofSeconds(8);

  /** How the user gives it. The labels are the keys in a suite. */
  public enum Kind {
    JAR,
    /** The .java file that has the main method. */
    SOURCE,
    COMMAND,
    /** It is running already. */
    URL;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public OwnServer {
    environment = Collections.unmodifiableMap(new TreeMap<>(environment));
    if (target.isEmpty()) {
      throw new IllegalArgumentException("a server has a file, a command or a URL");
    }
  }

  public static OwnServer of(Kind kind, String target, Optional<Long> pid) {
    return new OwnServer(
        kind,
        List.of(target),
        Map.of(),
        Optional.empty(),
        ".",
        Optional.empty(),
        DEFAULT_READY_WITHIN,
        pid,
        Optional.empty());
  }

  /** A model with default values, because we do not know how this server works. */
  public ServerModel modelNamed(String name) {
    return new ServerModel(
        name,
        "",
        JavaVersion.OLDEST,
        /* closesByDefault= */ false,
        TYPICAL_WARM_UP,
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  OwnServer withVariables(Map<String, String> more) {
    Map<String, String> variables = new TreeMap<>(more);
    variables.putAll(environment);
    return new OwnServer(
        kind, target, variables, directory, base, readyPath, readyWithin, pid, page);
  }

  public OwnServer withPage(String path) {
    return new OwnServer(
        kind, target, environment, directory, base, readyPath, readyWithin, pid, Optional.of(path));
  }

  OwnServer withJar(Path jar) {
    return new OwnServer(
        Kind.JAR,
        List.of(jar.toString()),
        environment,
        directory,
        base,
        readyPath,
        readyWithin,
        pid,
        page);
  }

  public OwnServer startedIn(Path folder) {
    return new OwnServer(
        kind, target, environment, directory, folder.toString(), readyPath, readyWithin, pid, page);
  }

  OwnServer withWords(UnaryOperator<String> change) {
    Map<String, String> variables = new TreeMap<>(environment);
    variables.replaceAll((name, value) -> change.apply(value));
    List<String> words = kind == Kind.COMMAND ? target.stream().map(change).toList() : target;
    return new OwnServer(
        kind, words, variables, directory, base, readyPath, readyWithin, pid, page);
  }

  public Optional<ServerUrl> url() {
    return kind == Kind.URL
        ? Optional.of(new UrlTemplate(target.get(0)).reveal())
        : Optional.empty();
  }

  /** Whether hellobench writes its java command, and so chooses its JDK and flags. */
  public boolean runsOnOurJvm() {
    return kind == Kind.JAR || kind == Kind.SOURCE;
  }
}
