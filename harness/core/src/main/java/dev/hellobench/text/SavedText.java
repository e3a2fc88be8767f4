package dev.hellobench.text;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Decodes a file as editors and shells save it. */
public final class SavedText {
  private SavedText() {}

  /** UTF-16 if its mark says so, and otherwise the first of these that fits. Without the mark. */
  public static Optional<String> decode(byte[] bytes, Charset... charsets) {
    boolean isUtf16 =
        HexFormat.of().formatHex(bytes, 0, Math.min(2, bytes.length)).matches("fffe|feff");
    for (Charset charset : isUtf16 ? List.of(UTF_16) : List.of(charsets)) {
      try {
        return Optional.of(
            charset
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes))
                .toString()
                .replaceFirst("^\uFEFF", ""));
      } catch (CharacterCodingException e) {
        // Then it is the next one.
      }
    }
    return Optional.empty();
  }
}
