package dev.hellobench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a short-lived program printed, both streams together. */
public record Output(int exitCode, String text) {
  private static final Duration LIMIT = Duration.ofSeconds(30);
  private static final int TAIL_LINES = 8;

  /** Runs a command to its end. Empty if it cannot be started or does not end. */
  public static Optional<Output> of(List<String> command) {
    return of(new ProcessBuilder(command), LIMIT);
  }

  static Optional<Output> of(ProcessBuilder builder, Duration limit) {
    try {
      Path file = Files.createTempFile("hellobench", ".out");
      builder.redirectErrorStream(true).redirectOutput(file.toFile());
      try (Child child = new Children().start(builder)) {
        return child.endsWithin(limit)
            ? Optional.of(new Output(child.exitCode(), read(file).strip()))
            : Optional.empty();
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** What the command printed, if it succeeded. */
  public static Optional<String> ofSuccess(String... command) {
    return Host.local().outputOf(List.of(command));
  }

  /** A file that a program wrote. Bytes in another encoding are replaced, and are no error. */
  public static String read(Path file) throws IOException {
    return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
  }

  public static List<String> lastLines(String text, int count) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    return List.copyOf(lines.subList(Math.max(0, lines.size() - count), lines.size()));
  }

  /** The last lines of a log. The frames of a stack trace would push its message out of them. */
  public static List<String> tail(Path log) throws IOException {
    return lastLines(read(log).replaceAll("(?m)^\\h+(at|\\.\\.\\.) .*", ""), TAIL_LINES);
  }
}
