package dev.hellobench.importer.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.hellobench.host.process.HeldFiles;
import dev.hellobench.measure.load.Line;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The stored copy of an input, with only the lines that were read. All other lines are empty, so
 * that the line numbers in results and warnings fit both the input and its copy.
 */
public final class KeptLines implements Closeable {
  private static final int BUFFER = 1 << 16;

  private final @Nullable Path file;
  private final OutputStream out;

  // A Writer is much slower for a large JTL.
  private final StringBuilder unwritten = new StringBuilder();
  private final NavigableMap<Integer, String> shortOutputs = new TreeMap<>();
  private int line = 1;

  private KeptLines(@Nullable Path file, OutputStream out) {
    this.file = file;
    this.out = out;
  }

  /** For an import that stores nothing. */
  public static KeptLines none() {
    return new KeptLines(null, OutputStream.nullOutputStream());
  }

  public static KeptLines in(Path file) throws IOException {
    return new KeptLines(file, Files.newOutputStream(file, CREATE_NEW));
  }

  /** Writes a row of a table that may not fit in memory. Rows must come in order. */
  public void addRow(int number, Supplier<String> text) {
    if (file == null) {
      return;
    }
    try {
      for (; line < number; line++) {
        write("\n");
      }
      write(text.get());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void write(String text) throws IOException {
    if (unwritten.append(text).length() >= BUFFER) {
      out.write(unwritten.toString().getBytes(UTF_8));
      unwritten.setLength(0);
    }
  }

  /** Adds the lines of a short output that gave a result. They are written on close. */
  void addAll(List<Line> lines) {
    if (file != null) {
      lines.forEach(
          each ->
              shortOutputs.merge(each.number(), each.text(), (first, next) -> first + " " + next));
    }
  }

  @Override
  public void close() throws IOException {
    try (out) {
      out.write((unwritten + "\n").getBytes(UTF_8));
    }
    if (file != null && !shortOutputs.isEmpty()) {
      Path rows = file.resolveSibling(file.getFileName() + ".rows");
      // Windows cannot rename a file that another program has open.
      if (!file.toFile().renameTo(rows.toFile())) {
        Files.copy(file, rows);
      }
      try (InputStream in = new BufferedInputStream(Files.newInputStream(rows));
          OutputStream merged = new BufferedOutputStream(Files.newOutputStream(file))) {
        merge(in, merged);
      } finally {
        HeldFiles.remove(rows);
      }
    }
  }

  private void merge(InputStream rows, OutputStream merged) throws IOException {
    for (int number = 1; number <= Math.max(line, shortOutputs.lastKey()); number++) {
      for (int next = rows.read(); next >= 0 && next != '\n'; next = rows.read()) {
        merged.write(next);
      }
      merged.write(shortOutputs.getOrDefault(number, "").getBytes(UTF_8));
      merged.write('\n');
    }
  }
}
