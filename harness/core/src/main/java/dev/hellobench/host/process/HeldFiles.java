package dev.hellobench.host.process;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * Windows cannot delete, move or replace a file that another program has open, such as a virus
 * scanner. Most such programs let others write to it.
 */
public final class HeldFiles {
  private HeldFiles() {}

  /** Deletes a file or a folder. A file that has to stay is emptied, if that is possible. */
  public static void remove(Path path) {
    // A junction of Windows counts as a directory. Deleting it first spares what it points to.
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && !path.toFile().delete()) {
      File[] children = path.toFile().listFiles();
      for (File child : children == null ? new File[0] : children) {
        remove(child.toPath());
      }
    }
    if (!path.toFile().delete() && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
      try {
        Files.write(path, new byte[0]);
      } catch (IOException locked) {
        // Tidying up is worth no trial.
      }
    }
  }

  /** Copies over what the target holds. A locked one keeps what it has. */
  public static void copy(Path file, Path target) throws IOException {
    Files.createDirectories(target.getParent());
    try (InputStream in = Files.newInputStream(file);
        OutputStream out = Files.newOutputStream(target)) {
      in.transferTo(out);
    } catch (FileSystemException locked) {
      // A missing copy leaves cells empty, and fails no trial.
    }
  }
}
