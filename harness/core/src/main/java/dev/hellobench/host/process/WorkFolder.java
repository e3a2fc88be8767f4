package dev.hellobench.host.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.hellobench.secret.Scrubber;
import dev.hellobench.secret.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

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
    HeldFiles.remove(trialFolder.folder());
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
    forEachFile(
        from,
        file -> {
          Path target = trial.stored(subfolder).resolve(from.relativize(file));
          Files.createDirectories(target.getParent());
          if (!BINARY.matcher(file.getFileName().toString()).matches()) {
            scrub(file, Files.newOutputStream(target));
          } else if (!file.toFile().renameTo(target.toFile())) {
            HeldFiles.copy(file, target);
          }
        });
  }

  @Override
  public void close() throws IOException {
    try {
      forEachFile(trialFolder.folder(), this::store);
    } finally {
      temporary.ifPresent(TempFolder::close);
    }
  }

  private static void forEachFile(Path folder, IOConsumer<Path> action) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(each -> Files.isRegularFile(each, NOFOLLOW_LINKS)).toList()) {
        try {
          action.accept(file);
        } catch (FileSystemException locked) {
          // One file of raw output must not cost the trial its result.
        }
      }
    }
  }

  private void store(Path file) throws IOException {
    Path target = stored.resolve(trialFolder.folder().relativize(file));
    String name = file.getFileName().toString();
    if (Files.size(file) == 0) {
      HeldFiles.remove(file);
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
      HeldFiles.copy(scrubbed, file);
      HeldFiles.remove(scrubbed);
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
