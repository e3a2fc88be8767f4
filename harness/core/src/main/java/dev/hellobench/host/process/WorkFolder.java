package dev.hellobench.host.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.hellobench.secret.Scrubber;
import dev.hellobench.secret.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Where the programs of a trial run and write. With secrets that is a private temporary folder, so
 * that not even a killed run leaves one among its results. Closing it stores the files, scrubbed.
 */
public final class WorkFolder implements AutoCloseable {
  private static final Pattern BINARY = Pattern.compile(".*\\.(jar|jfr|hprof)");

  private final Path stored;
  private final Optional<TempFolder> temporary;
  private final TrialFolder trialFolder;

  public WorkFolder(Path stored, ChildProcesses children) throws IOException {
    this.stored = stored;
    this.temporary = Secrets.any() ? Optional.of(new TempFolder()) : Optional.empty();
    Path folder = temporary.isPresent() ? temporary.get().path() : Files.createDirectories(stored);
    this.trialFolder = new TrialFolder(folder, stored, children);
  }

  public TrialFolder trialFolder() {
    return trialFolder;
  }

  /** Deletes the files instead of storing them. */
  public void discard() {
    FileUtils.deleteQuietly(trialFolder.folder().toFile());
  }

  /**
   * Stores the files of a subfolder in another trial's folder, in place of its copies. A JVM writes
   * some files only when it exits.
   */
  public void storeIn(TrialFolder trial, String subfolder) throws IOException {
    Path from = trialFolder.folder().resolve(subfolder);
    if (!Files.isDirectory(from) || !Files.isDirectory(trial.storedFolder())) {
      return;
    }
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(each -> Files.isRegularFile(each, NOFOLLOW_LINKS)).toList()) {
        Path target = trial.stored(subfolder).resolve(from.relativize(file));
        Files.createDirectories(target.getParent());
        if (BINARY.matcher(file.getFileName().toString()).matches()) {
          Files.move(file, target, StandardCopyOption.REPLACE_EXISTING);
        } else {
          scrub(file, Files.newOutputStream(target));
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(trialFolder.folder())) {
      for (Path file : files.filter(each -> Files.isRegularFile(each, NOFOLLOW_LINKS)).toList()) {
        store(file);
      }
    } finally {
      temporary.ifPresent(TempFolder::close);
    }
  }

  private void store(Path file) throws IOException {
    Path target = stored.resolve(trialFolder.folder().relativize(file));
    String name = file.getFileName().toString();
    if (Files.size(file) == 0) {
      FileUtils.deleteQuietly(file.toFile()); // Windows refuses while a program has it open.
      return;
    }
    Files.createDirectories(target.getParent());
    // The commands were written with placeholders, and have to stay exact.
    if (name.equals(TrialFolder.COMMANDS) || BINARY.matcher(name).matches()) {
      if (temporary.isPresent()) {
        try (OutputStream out = appendingTo(target)) {
          Files.copy(file, out);
        }
      }
    } else if (temporary.isPresent()) {
      scrub(file, appendingTo(target));
    } else if (scrub(file, OutputStream.nullOutputStream())) {
      Path scrubbed = file.resolveSibling(name + ".partial");
      scrub(file, Files.newOutputStream(scrubbed));
      // Not moved: Windows refuses that while a server that is exiting has its log open.
      try (OutputStream out = Files.newOutputStream(file)) {
        Files.copy(scrubbed, out);
      }
      Files.delete(scrubbed);
    }
  }

  /** An earlier step, such as the checkout before a build, may have begun the file. */
  private static OutputStream appendingTo(Path file) throws IOException {
    return Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private static boolean scrub(Path file, OutputStream to) throws IOException {
    try (to;
        InputStream in = Files.newInputStream(file)) {
      return Scrubber.copy(in, to);
    }
  }
}
