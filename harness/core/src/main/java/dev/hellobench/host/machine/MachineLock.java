package dev.hellobench.host.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * Lets one measurement at a time have the machine. The system frees the lock when its holder ends,
 * however it ends, so none is ever stale.
 */
public final class MachineLock implements AutoCloseable {
  private static final String VARIABLE = "HELLOBENCH_LOCK";
  // The lock is on a byte after the holder's note, as Windows lets nobody read a locked one.
  private static final int LONGEST_NOTE = 1000;

  private final FileChannel file;

  private MachineLock(FileChannel file) {
    this.file = file;
  }

  public static Path path() {
    return Optional.ofNullable(System.getenv(VARIABLE))
        .filter(name -> !name.isEmpty())
        .map(Path::of)
        .orElseGet(() -> Path.of(System.getProperty("java.io.tmpdir"), "hellobench.lock"));
  }

  /**
   * Opens it without taking it. The file stays, since deleting it would let two hold a lock each.
   */
  public static MachineLock at(Path path) throws IOException {
    try {
      File made = Files.createFile(path).toFile();
      made.setReadable(true, /* ownerOnly= */ false);
      made.setWritable(true, /* ownerOnly= */ false);
    } catch (FileAlreadyExistsException earlier) {
      // A file that another user created works too.
    }
    return new MachineLock(
        FileChannel.open(
            path, StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS));
  }

  public boolean tryToTake() throws IOException {
    return file.tryLock(LONGEST_NOTE, 1, false) != null;
  }

  public void await() throws IOException {
    file.lock(LONGEST_NOTE, 1, false);
  }

  /** Writes down who holds the lock, for processes that wait for it. */
  public void sign(String holder) throws IOException {
    byte[] note = holder.getBytes(UTF_8);
    file.truncate(0).write(ByteBuffer.wrap(note, 0, Math.min(note.length, LONGEST_NOTE)), 0);
  }

  public String holder() throws IOException {
    ByteBuffer note = ByteBuffer.allocate(LONGEST_NOTE);
    file.read(note, 0);
    return new String(note.array(), 0, note.position(), UTF_8).replaceAll("\\p{Cc}", " ");
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
