package dev.hellobench.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Decodes a user's file: UTF-8, GBK, Windows-1252, or UTF-16 with a byte order mark.
 *
 * <p>Tika, ICU and juniversalchardet each misread many of these files, because they are nearly all
 * ASCII. For example, all three take a JTL with the GBK label 登录 for another encoding.
 *
 * @param bytes without a byte order mark. UTF-16 is converted to UTF-8, so a line end is one byte
 */
public record SavedText(InputStream bytes, Charset charset) {
  private static final int SAMPLE_BYTES = 1 << 16;
  private static final Charset GBK = Charset.forName("GB18030"); // A superset of GBK.
  private static final Charset WESTERN = Charset.forName("windows-1252");

  // Western words such as Zurück or Größe can be valid GBK too. Chinese text also has two high
  // bytes in a row that are not inside a Latin word.
  private static final Pattern CHINESE =
      Pattern.compile("(?<![A-Za-z])[\\xA1-\\xFE]{2}|[\\xA1-\\xFE]{2}(?![A-Za-z])");

  /** For a file of any size. Its first 64 KB decide the encoding. */
  public static SavedText open(InputStream in) throws IOException {
    return open(in, SAMPLE_BYTES);
  }

  /** For a small file. All its bytes decide the encoding. */
  public static String read(byte[] bytes) throws IOException {
    SavedText text = open(new ByteArrayInputStream(bytes), bytes.length);
    return new String(text.bytes.readAllBytes(), text.charset);
  }

  private static SavedText open(InputStream source, int sampleBytes) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(source)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    if (in.hasBOM(ByteOrderMark.UTF_8)) {
      return new SavedText(in, UTF_8);
    }
    if (in.hasBOM()) {
      Reader text = new InputStreamReader(in, in.getBOMCharsetName());
      return new SavedText(
          ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get(), UTF_8);
    }
    byte[] sample = in.readNBytes(sampleBytes);
    return new SavedText(
        new SequenceInputStream(new ByteArrayInputStream(sample), in), charsetOf(sample));
  }

  private static Charset charsetOf(byte[] sample) {
    if (isValid(sample, UTF_8)) {
      return UTF_8;
    }
    if (isValid(sample, GBK) && CHINESE.matcher(new String(sample, ISO_8859_1)).find()) {
      return GBK;
    }
    return isValid(sample, WESTERN) ? WESTERN : UTF_8;
  }

  /** The sample may end in the middle of a character. */
  private static boolean isValid(byte[] sample, Charset charset) {
    CharBuffer text = CharBuffer.allocate(sample.length);
    return !charset.newDecoder().decode(ByteBuffer.wrap(sample), text, false).isError();
  }
}
