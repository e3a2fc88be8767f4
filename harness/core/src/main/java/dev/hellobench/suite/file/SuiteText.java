package dev.hellobench.suite.file;

import dev.hellobench.text.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/**
 * Reads a suite file in the encodings that YAML allows. It does not guess others, because a wrong
 * guess would change the requests that are sent.
 */
final class SuiteText {
  private static final int MAX_BYTES = 1 << 20;

  // Text copied from a web page has no-break spaces here, which YAML reads as part of a word.
  private static final Pattern LAYOUT = Pattern.compile("(?m)^[\\h-]+|[:,]\\h+");

  private SuiteText() {}

  static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new UsageException(
            "{0} is over 1 MB, which is too large for a suite. Check that it is the right file.",
            file);
      }
      String text = IOUtils.toString(new YamlUnicodeReader(new ByteArrayInputStream(bytes)));
      return LAYOUT.matcher(text).replaceAll(layout -> layout.group().replace('\u00A0', ' '));
    } catch (CharacterCodingException e) {
      throw new UsageException("{0} is not UTF-8 text. Save it as UTF-8.", file);
    } catch (IOException e) {
      throw new UsageException(
          "cannot read {0}. Check that it is a file, and that you have permission to read it.",
          file);
    }
  }
}
