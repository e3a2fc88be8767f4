package dev.hellobench.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of docs/lessons, which has the name of its experiment. */
public record Lesson(String name) {
  public static final Path FOLDER = Execution.HOME.resolve("docs/lessons");

  public static List<Lesson> all() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(".md") && !file.equals("README.md"))
          .sorted()
          .map(file -> new Lesson(file.replace(".md", "")))
          .toList();
    }
  }

  /** The same lesson in Chinese. */
  public Lesson inChinese() {
    return new Lesson(name.replaceFirst("[^/]+$", "zh-CN/$0"));
  }

  public Path file() {
    return FOLDER.resolve(name + ".md").normalize();
  }

  public String text() throws IOException {
    return Files.readString(file());
  }

  /** The contents of its code blocks in that language. */
  public List<String> blocks(String language) throws IOException {
    return found("(?ms)^ *```" + language + "\n(.*?)^ *```");
  }

  /** The files that it links to. */
  public List<Path> links() throws IOException {
    return found("]\\(([^)#]+)[^)]*\\)").stream()
        .map(file()::resolveSibling)
        .map(Path::normalize)
        .toList();
  }

  /** Its stored run, unpacked. Do not write to it. */
  public Path reference() {
    return Folders.published("reference/" + name);
  }

  private List<String> found(String pattern) throws IOException {
    return Pattern.compile(pattern).matcher(text()).results().map(match -> match.group(1)).toList();
  }
}
