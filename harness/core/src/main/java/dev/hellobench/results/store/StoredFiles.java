package dev.hellobench.results.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hellobench.host.process.HeldFiles;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** Reads and writes the files of one folder: whole or not at all, and never outside it. */
public record StoredFiles(Path root) {
  static final String PARTIAL = ".partial";
  private static final int BYTES_TO_SPARE = 256 << 10;

  /** The path of that name. A folder from elsewhere could have links that point anywhere. */
  public Path inside(String name) throws IOException {
    Path file = root.resolve(name);
    Path existing = file;
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.toAbsolutePath().getParent());
    }
    if (!existing.toRealPath().startsWith(root.toRealPath())) {
      throw new UsageException(
          "{0} is a link that leads out of {1}. Replace it with a copy.", existing, root);
    }
    return file;
  }

  /** A killed process leaves the old file or the new one. */
  public void write(String name, String content) throws IOException {
    write(name, content, StandardOpenOption.WRITE);
  }

  /** The same for a power cut. It takes longer, so it is for what cannot be made again. */
  public void keep(String name, Record value) throws IOException {
    keep(name, Json.toStored(value));
  }

  public void keep(String name, JsonNode value) throws IOException {
    write(name, Json.write(value), StandardOpenOption.DSYNC);
  }

  private void write(String name, String content, OpenOption option) throws IOException {
    Files.createDirectories(inside(name.substring(0, name.lastIndexOf('/') + 1)));
    Path partial = root.resolve(name + PARTIAL);
    Path file = root.resolve(name);
    byte[] bytes = content.getBytes(UTF_8);
    try {
      if (!replaces(file, partial, bytes, option)) {
        Files.write(
            file,
            bytes,
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            LinkOption.NOFOLLOW_LINKS,
            option);
      }
    } catch (FileSystemException namesItsFile) {
      throw namesItsFile;
    } catch (IOException e) {
      throw new IOException(root.resolve(name) + ": " + e.getMessage(), e);
    } finally {
      partial.toFile().delete();
    }
  }

  /** False on Windows while another program has one of the two files open. */
  private static boolean replaces(Path file, Path partial, byte[] bytes, OpenOption option)
      throws IOException {
    if (!partial.toFile().delete() && Files.exists(partial, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    Files.write(partial, bytes, StandardOpenOption.CREATE_NEW, option);
    try {
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } catch (FileSystemException held) {
      return false;
    }
  }

  /** Found out by writing, as the free space that a disk reports knows nothing of quotas. */
  public boolean hasRoom() {
    // A new name each time, since a virus scanner may still hold the last file.
    Path probe = root.resolve("room-" + System.nanoTime() + PARTIAL);
    try {
      Files.write(
          probe,
          new byte[BYTES_TO_SPARE],
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.DELETE_ON_CLOSE);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  public void deleteAll(String name) throws IOException {
    HeldFiles.remove(inside(name));
  }

  /** The folders under {@code parent} that have a file of that name. */
  public List<String> foldersWith(String parent, String name) throws IOException {
    if (!Files.isDirectory(inside(parent))) {
      return List.of();
    }
    try (Stream<Path> folders = Files.list(root.resolve(parent))) {
      return folders
          .filter(each -> Files.exists(each.resolve(name)))
          .map(each -> parent + "/" + each.getFileName())
          .sorted()
          .toList();
    }
  }

  /** Empty for a damaged file, for which {@code complaints} gets a sentence. */
  public <T> Optional<T> readIfWhole(String name, Class<T> type, Consumer<Message> complaints)
      throws IOException {
    Path file = inside(name);
    try {
      return Optional.of(read(name, type));
    } catch (UsageException damaged) {
      complaints.accept(Message.of("{0} is damaged, and is left out.", file));
      return Optional.empty();
    }
  }

  public <T> T read(String name, Class<T> type) throws IOException {
    return read(name, type, UnaryOperator.identity());
  }

  public <T> T read(String name, Class<T> type, UnaryOperator<JsonNode> change) throws IOException {
    if (!Files.isRegularFile(inside(name))) {
      throw damaged(name, Message.of("it is no file"));
    }
    try (InputStream in = Files.newInputStream(root.resolve(name))) {
      JsonNode json = change.apply(Json.MAPPER.readValue(in, JsonNode.class));
      T value =
          Json.storedReader(json, type)
              .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
              .readValue(json);
      return Optional.ofNullable(value).orElseThrow(() -> damaged(name, Message.of("it is empty")));
    } catch (JacksonException e) {
      throw damaged(name, Message.verbatim(e.getOriginalMessage().lines().findFirst().orElse("")));
    }
  }

  /** Refuses a file of any other format. Earlier formats were never released. */
  public void requireFormat(int known, String name) throws IOException {
    int format = read(name, JsonNode.class).path("format").asInt(0);
    if (format > known) {
      throw new UsageException(
          "{0} has format {1}, and this hellobench reads up to format {2}. Use a newer hellobench.",
          root, format, known);
    }
    if (format > 0 && format < known) {
      throw new UsageException(
          "{0} has format {1}, which only unreleased versions of hellobench wrote. Read its"
              + " summary.md, or measure again.",
          root, format);
    }
  }

  public UsageException damaged(String name, Message detail) {
    return new UsageException(
        "{0} is damaged ({1}). Restore it from a copy, or run again.", root.resolve(name), detail);
  }
}
