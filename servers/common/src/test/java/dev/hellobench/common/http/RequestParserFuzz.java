package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;

/** Any input must give the same requests and the same error, however it is split. */
public final class RequestParserFuzz {
  static final List<String> EXAMPLES =
      List.of(
          RequestParserTest.STREAM,
          RequestParserTest.HEAD + "Content-Length: 2\r\nContent-Length: 2\r\n\r\nab",
          RequestParserTest.HEAD + "Content-Length: 2\r\nExpect: 100-continue\r\n\r\n",
          "GET / HTTP/1.0\r\nConnection: TE, keep-alive\r\n\r\n",
          // One more byte takes it over the limit.
          "GET / HTTP/1.0\nX: " + "x".repeat(RequestParser.MAX_HEAD_BYTES - 20) + "\n\n");

  private RequestParserFuzz() {}

  /** Saves the examples in that folder. */
  public static void main(String[] arguments) throws IOException {
    for (int index = 0; index < EXAMPLES.size(); index++) {
      Files.writeString(Path.of(arguments[0], "example-" + index), EXAMPLES.get(index), ISO_8859_1);
    }
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    Random random = new Random(Arrays.hashCode(bytes));
    List<String> whole = read(bytes, () -> bytes.length);
    assertThat(read(bytes, () -> 1)).isEqualTo(whole);
    assertThat(read(bytes, () -> random.nextInt(40))).isEqualTo(whole);
  }

  /** Lists each request with the position where it ends, and then the error, if any. */
  private static List<String> read(byte[] bytes, IntSupplier pieceLength) {
    RequestParser parser = new RequestParser();
    ByteBuffer input = ByteBuffer.wrap(bytes).limit(0);
    List<String> seen = new ArrayList<>();
    try {
      while (input.position() < bytes.length) {
        input.limit(Math.min(bytes.length, input.position() + pieceLength.getAsInt()));
        Request request = parser.next(input);
        if (request != null) {
          seen.add(request + " up to " + input.position());
        }
      }
    } catch (RefusedRequestException e) {
      seen.add(e.status() + ": " + e.getMessage());
    }
    return seen;
  }
}
