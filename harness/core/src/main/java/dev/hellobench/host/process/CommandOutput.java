package dev.hellobench.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.host.Host;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a short-lived program printed, both streams together. */
public record CommandOutput(int exitCode, String text) {
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private static final int BYTES_AT_EACH_END = 16 << 20;

  /** Runs a command to its end. Empty if it cannot be started or does not end. */
  public static Optional<CommandOutput> of(List<String> command) {
    return of(Environment.plain(new ProcessBuilder(command)), LIMIT);
  }

  public static Optional<CommandOutput> of(ProcessBuilder builder, Duration limit) {
    try {
      Path file = Files.createTempFile("hellobench", ".out");
      builder.redirectErrorStream(true).redirectOutput(file.toFile());
      try (ChildProcess child = new ChildProcesses().start(builder)) {
        return child.endsWithin(limit)
            ? Optional.of(new CommandOutput(child.exitCode(), read(file).strip()))
            : Optional.empty();
      } finally {
        HeldFiles.remove(file);
      }
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** What the command printed, if it succeeded. */
  public static Optional<String> ofSuccess(String... command) {
    return Host.local().outputOf(List.of(command));
  }

  /**
   * A file that a program wrote. Bytes in another encoding are replaced, and are no error. Of one
   * that is too large for memory, the middle is left out.
   */
  public static String read(Path file) throws IOException {
    if (!Files.exists(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      long leftOut = Files.size(file) - 2L * BYTES_AT_EACH_END;
      if (leftOut <= 0) {
        return new String(in.readNBytes(2 * BYTES_AT_EACH_END), UTF_8);
      }
      String start = new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
      in.skipNBytes(leftOut);
      return start + "\n...\n" + new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
    }
  }

  /** The last lines as one line, for an error message. */
  public String lastWords(int lines) {
    return String.join(" ", lastLines(text, lines));
  }

  public static List<String> lastLines(String text, int count) {
    long all = text.lines().filter(line -> !line.isBlank()).count();
    return text.lines().filter(line -> !line.isBlank()).skip(Math.max(0, all - count)).toList();
  }
}
