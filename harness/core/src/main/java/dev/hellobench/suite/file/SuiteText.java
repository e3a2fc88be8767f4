package dev.hellobench.suite.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.text.SavedText;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Reads a suite file as editors save it: UTF-8, or UTF-16 as PowerShell writes it. */
final class SuiteText {
  private static final int MAX_BYTES = 1 << 20;

  // Text copied from a web page has no-break spaces here, which YAML takes for part of a word.
  private static final Pattern LAYOUT = Pattern.compile("(?m)^[\\h-]+|[:,]\\h+");

  private SuiteText() {}

  static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new UsageException(
            file + " is over 1 MB, which is too large for a suite. Is it the right file?");
      }
      String text =
          SavedText.decode(bytes, UTF_8)
              .orElseThrow(
                  () -> new UsageException(file + " is not UTF-8 text. Save it as UTF-8."));
      return LAYOUT.matcher(text).replaceAll(layout -> layout.group().replace('\u00A0', ' '));
    } catch (IOException e) {
      throw new UsageException(
          "cannot read " + file + ". Check that it is a file, and that you may read it.");
    }
  }
}
