package dev.hellobench.host;

import java.nio.file.Path;
import java.util.Optional;

/** The files of this machine. Nothing is copied, and commands run in the trial's folder. */
final class LocalFiles implements HostFiles {
  @Override
  public void upload(Path file) {}

  @Override
  public String nameOf(Path file) {
    return file.toAbsolutePath().normalize().toString();
  }

  /** A relative path keeps the user's folders out of a stored run. */
  @Override
  public String nameOf(Path file, Path relative) {
    return relative.toString();
  }

  @Override
  public void put(Path file) {}

  @Override
  public void fetch(Path file) {}

  @Override
  public Output outputFor(Path ours) {
    return ours.toAbsolutePath()::toString;
  }

  @Override
  public Optional<Path> program(String name) {
    return Programs.onPath(name);
  }

  @Override
  public String workFolder(Path base, Optional<String> directory) {
    return base.resolve(directory.orElse("")).toString();
  }

  @Override
  public Optional<Path> directPath(String name) {
    return Optional.of(Path.of(name));
  }
}
