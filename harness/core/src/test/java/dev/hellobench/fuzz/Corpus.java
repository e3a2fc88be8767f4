package dev.hellobench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The examples from which a fuzzer starts. */
public final class Corpus {
  private Corpus() {}

  /** A file of {@code src/test/resources}. */
  public static String captured(String name) {
    try (InputStream in = Corpus.class.getResourceAsStream("/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void save(List<String> examples, String folder) throws IOException {
    for (int index = 0; index < examples.size(); index++) {
      Files.writeString(Path.of(folder, "example-" + index), examples.get(index));
    }
  }
}
