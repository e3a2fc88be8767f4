package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Any input must give the same responses and the same error, however it is split. */
public final class ResponseReaderFuzz {
  private static final String LONGEST_LINE = "X:" + "x".repeat(64 * 1024 - 2) + "\n";

  static final List<String> EXAMPLES =
      Stream.concat(
              ResponseReaderTest.RESPONSES.stream().map(Map.Entry::getKey),
              Stream.of("\r\nhello", LONGEST_LINE + "\n").map(ResponseReaderTest.OK::concat))
          .toList();

  private ResponseReaderFuzz() {}

  /** Saves the examples in that folder. */
  public static void main(String[] arguments) throws IOException {
    for (int index = 0; index < EXAMPLES.size(); index++) {
      Files.writeString(Path.of(arguments[0], "example-" + index), EXAMPLES.get(index), ISO_8859_1);
    }
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    Random random = new Random(Arrays.hashCode(bytes));
    for (boolean isHeadRequest : List.of(false, true)) {
      List<String> whole = read(bytes, isHeadRequest, () -> bytes.length);
      // Pieces are single bytes unless there are thousands.
      assertThat(read(bytes, isHeadRequest, () -> 1 + bytes.length / 2000)).isEqualTo(whole);
      assertThat(read(bytes, isHeadRequest, () -> random.nextInt(40))).isEqualTo(whole);
    }
  }

  /** Lists each response with the position where it ends, and then the error, if any. */
  private static List<String> read(byte[] bytes, boolean isHeadRequest, IntSupplier pieceLength) {
    ResponseReader reader =
        new ResponseReader(
            Optional.of("hello".getBytes(ISO_8859_1)), isHeadRequest, new LineView());
    List<String> seen = new ArrayList<>();
    try {
      for (int at = 0; at < bytes.length; ) {
        at = reader.read(bytes, at, Math.min(bytes.length, at + pieceLength.getAsInt()));
        if (at == bytes.length) {
          reader.endOfStream();
        }
        if (reader.isComplete()) {
          assertThat(reader.status()).isBetween(200, 999);
          seen.add(
              List.of(reader.status(), reader.hasExpectedBody(), reader.keepsAlive(), at)
                  .toString());
          reader.reset();
        }
      }
    } catch (MalformedResponseException e) {
      seen.add(e.kind() + ": " + e.getMessage());
    }
    return seen;
  }
}
