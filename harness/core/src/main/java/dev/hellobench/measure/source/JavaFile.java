package dev.hellobench.measure.source;

import dev.hellobench.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's .java file. It may have any usual encoding, and any file name. */
public record JavaFile(Path path, String text) {
  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.'|//[^\\n]*+|/\\*.*?\\*/");
  private static final String NAME = "[\\p{L}\\p{N}_$]+";
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^\\s*package\\s+([\\p{L}\\p{N}_$][\\p{L}\\p{N}_$.\\s]*);");
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^public\\s+(?:\\w+\\s+)*?(?:class|enum|@?interface|record)\\s+(" + NAME + ")");
  private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  static JavaFile read(Path path) throws IOException {
    return new JavaFile(path, SavedText.read(Files.readAllBytes(path)));
  }

  /** Empty if it has no package. */
  String packageName() {
    return first(PACKAGE).orElse("").replaceAll("\\s", "");
  }

  String simpleName() {
    return first(PUBLIC_TYPE).orElse(path.getFileName().toString().replaceFirst("\\.[^.]*$", ""));
  }

  String className() {
    return packageName().isEmpty() ? simpleName() : packageName() + "." + simpleName();
  }

  boolean hasMain() {
    return MAIN.matcher(code()).find();
  }

  /** Whether that class, or the one that it is nested in, comes from this file. */
  boolean declares(String binaryName) {
    int dot = binaryName.lastIndexOf('.');
    String outer = binaryName.substring(dot + 1).replaceFirst("\\$.*", "");
    return binaryName.substring(0, Math.max(0, dot)).equals(packageName())
        && (outer.equals(simpleName())
            || Pattern.compile(
                    "\\b(class|enum|interface|record)\\s+" + Pattern.quote(outer) + "\\b")
                .matcher(code())
                .find());
  }

  /** The texts between its double quotes. */
  Stream<String> strings() {
    return LITERAL_OR_COMMENT
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(found -> found.startsWith("\""))
        .map(found -> found.substring(1, found.length() - 1));
  }

  /** Without comments and literals. */
  String code() {
    return LITERAL_OR_COMMENT.matcher(text).replaceAll(" ");
  }

  private Optional<String> first(Pattern pattern) {
    return pattern.matcher(code()).results().map(found -> found.group(1)).findFirst();
  }
}
