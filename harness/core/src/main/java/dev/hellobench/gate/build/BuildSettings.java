package dev.hellobench.gate.build;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Platform;
import dev.hellobench.host.Programs;
import dev.hellobench.text.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a checkout is built, and where that leaves the server. Without either, as in hellobench.
 *
 * @param command a line for the shell
 * @param artifact a path within the checkout, whose file name may hold a *
 */
public record BuildSettings(Optional<String> command, Optional<String> artifact) {
  List<String> words(List<String> servers) {
    if (command.isPresent()) {
      return Platform.current().shell(command.get());
    }
    Path maven =
        Programs.onPath("mvn")
            .orElseThrow(
                () ->
                    new UsageException(
                        "a git ref is built with Maven, and mvn is not on the PATH. Install it, or"
                            + " give your own command with --build."));
    List<String> words =
        new ArrayList<>(List.of(maven.toString(), "-B", "-q", "-Dmaven.test.skip", "package"));
    if (artifact.isEmpty()) {
      String modules = servers.stream().map(name -> "servers/" + name).collect(joining(","));
      words.addAll(List.of("-pl", modules, "-am"));
    }
    return words;
  }
}
