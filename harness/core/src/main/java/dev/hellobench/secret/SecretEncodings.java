package dev.hellobench.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** The ways in which a program may print a secret that it was given. */
final class SecretEncodings {
  private static final Charset NATIVE =
      Charset.forName(System.getProperty("native.encoding", "UTF-8"));
  private static final int BYTES_IN_A_BASE64_GROUP = 3;

  private SecretEncodings() {}

  /** The forms of the secret, as strings with one character per byte. */
  static Stream<String> of(String secret) {
    byte[] bytes = secret.getBytes(UTF_8);
    String encoded = URLEncoder.encode(secret, UTF_8);
    Stream<String> escaped =
        Stream.of(
            secret,
            encoded,
            encoded.replace("+", "%20"),
            decoded(secret),
            StringEscapeUtils.escapeJson(secret),
            StringEscapeUtils.escapeJava(secret),
            StringEscapeUtils.escapeXml10(secret),
            HexFormat.of().formatHex(bytes),
            HexFormat.of().withUpperCase().formatHex(bytes));
    return Stream.concat(escaped.flatMap(SecretEncodings::inBytes), inBase64(bytes)).distinct();
  }

  static Stream<String> inBytesToo(String text) {
    return Stream.concat(Stream.of(text), inBytes(text));
  }

  private static Stream<String> inBytes(String text) {
    return Stream.of(UTF_8, NATIVE)
        .filter(charset -> charset.newEncoder().canEncode(text))
        .map(charset -> new String(text.getBytes(charset), ISO_8859_1));
  }

  /** The result depends on how many bytes come before the secret. */
  private static Stream<String> inBase64(byte[] bytes) {
    return IntStream.range(0, Math.min(BYTES_IN_A_BASE64_GROUP, bytes.length))
        .mapToObj(skipped -> Arrays.copyOfRange(bytes, skipped, bytes.length))
        .flatMap(
            rest ->
                Stream.of(
                    rest, Arrays.copyOf(rest, rest.length - rest.length % BYTES_IN_A_BASE64_GROUP)))
        .flatMap(
            rest ->
                Stream.of(
                    Base64.getEncoder().encodeToString(rest),
                    Base64.getUrlEncoder().encodeToString(rest)));
  }

  static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return text;
    }
  }
}
