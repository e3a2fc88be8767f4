package dev.hellobench.gate.build;

import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarFile;

/** A server that is given as its jar. */
public record SingleJar(Path file) implements Build {
  static SingleJar runnable(Path file) {
    if (mainClass(file).isEmpty()) {
      throw new UsageException(
          "{0} is not a runnable jar. Give one that 'java -jar' starts as a server.", file);
    }
    return new SingleJar(file);
  }

  /** Whether it is one of hellobench's own servers, of any version and under any name. */
  public static boolean isBuiltIn(Path file) {
    return mainClass(file).filter(name -> name.startsWith("dev.hellobench.")).isPresent();
  }

  /** Spring Boot's main class is a launcher, which is told the server's own. */
  public static String ownMainClass(Path file) {
    return manifestEntry(file, "Start-Class").or(() -> mainClass(file)).orElse("");
  }

  private static Optional<String> mainClass(Path file) {
    return manifestEntry(file, "Main-Class");
  }

  private static Optional<String> manifestEntry(Path file, String name) {
    try (JarFile jar = new JarFile(file.toFile())) {
      return Optional.ofNullable(jar.getManifest())
          .map(manifest -> manifest.getMainAttributes().getValue(name));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** For example, shop for target/shop-*.jar. */
  static String nameOf(String path) {
    String name = new File(path).getName().replaceFirst("[-_.]*\\*.*|\\.jar$", "");
    return name.isEmpty() ? "server" : name;
  }

  @Override
  public Optional<String> commit() {
    return Optional.empty();
  }

  @Override
  public Optional<String> soleServer() {
    return Optional.of(nameOf(file.toString()));
  }

  @Override
  public ServerJar jar(String server) {
    return new ServerJar(file, Optional.empty());
  }
}
