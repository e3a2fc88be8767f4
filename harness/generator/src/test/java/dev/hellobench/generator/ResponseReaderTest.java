package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ResponseReaderTest {
  static final String OK = "HTTP/1.1 200 OK\r\n";

  /** Each response, and what the reader must report: status, expected body, keep-alive. */
  static final List<Map.Entry<String, String>> RESPONSES =
      List.of(
          Map.entry(ScriptedServer.HELLO, "200 true true"),
          Map.entry("HTTP/1.1 200\ncontent-LENGTH:\t5 \n\nhello", "200 true true"),
          Map.entry(
              "HTTP/1.1 103 Hints\r\nLink: x\r\n\r\n" + ScriptedServer.HELLO, "200 true true"),
          Map.entry("HTTP/1.1 204 No Content\r\n\r\n", "204 false true"),
          Map.entry("HTTP/1.1 500 Oops\r\nContent-Length: 0\r\n\r\n", "500 false true"),
          Map.entry(OK + "Content-Length: 5\r\n".repeat(2) + "\r\nhello", "200 true true"),
          Map.entry(OK + "Content-Length: 4\r\n\r\nhell", "200 false true"),
          Map.entry(OK + "Content-Length: 7\r\n\r\nhello\r\n", "200 false true"),
          Map.entry(
              OK + "Connection: x, Close\r\nContent-Length: 5\r\n\r\nhello", "200 true false"),
          Map.entry("HTTP/1.0 200 OK\r\nContent-Length: 5\r\n\r\nhello", "200 true false"),
          Map.entry(
              "HTTP/1.0 200 OK\r\nConnection: Keep-Alive\r\nContent-Length: 5\r\n\r\nhello",
              "200 true true"),
          Map.entry(
              OK
                  + "Transfer-Encoding: chunked\r\n\r\n"
                  + "1;a=b\r\n"
                  + "h\r\n"
                  + "04\r\n"
                  + "ello\r\n"
                  + "0\r\n"
                  + "T: v\r\n\r\n",
              "200 true true"),
          Map.entry(
              OK + "Transfer-Encoding: chunked\r\n\r\nA\r\nhellohello\r\n0\r\n\r\n",
              "200 false true"));

  private static List<String> read(String stream, IntSupplier pieceLength) throws IOException {
    ResponseReader reader =
        new ResponseReader(Optional.of("hello".getBytes(UTF_8)), false, new LineView());
    byte[] bytes = stream.getBytes(ISO_8859_1);
    List<String> seen = new ArrayList<>();
    for (int position = 0; position < bytes.length; ) {
      position =
          reader.read(bytes, position, Math.min(bytes.length, position + pieceLength.getAsInt()));
      if (reader.isComplete()) {
        seen.add(reader.status() + " " + reader.hasExpectedBody() + " " + reader.keepsAlive());
        reader.reset();
      }
    }
    return seen;
  }

  @Test
  void responsesAreReadTheSameHoweverTheyAreSplit() throws Exception {
    Random random = new Random(1);
    for (int run = 0; run < 500; run++) {
      List<Map.Entry<String, String>> responses = new ArrayList<>(RESPONSES);
      Collections.shuffle(responses, random);
      int longestPiece = 1 + random.nextInt(200);

      assertThat(
              read(
                  responses.stream().map(Map.Entry::getKey).collect(joining()),
                  () -> 1 + random.nextInt(longestPiece)))
          .isEqualTo(responses.stream().map(Map.Entry::getValue).toList());
    }
  }

  static Stream<String> malformed() {
    return Stream.of(
        "hello\r\n",
        "HTTP/1.1 2000 OK\r\n",
        OK + "Content-Length: -5\r\n",
        OK + "Content-Length: 99999999999999999999\r\n",
        OK + "Content-Length: 5\r\nContent-Length: 6\r\n",
        OK + "Content-Length: 0\r\nContent-Length: 5\r\n",
        OK + "Content-Length: 5 , 6\r\n",
        OK + "Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n",
        OK + "Transfer-Encoding: chunked\r\nContent-Length: 0\r\n\r\n",
        OK + "Transfer-Encoding: chunked\r\n\r\nxyz\r\n",
        OK + "Transfer-Encoding: chunked\r\n\r\n1\r\nhello\r\n",
        OK + "X: " + "x".repeat(70_000));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("malformed")
  void aResponseWithoutAClearEndIsRefused(String response) {
    assertThatThrownBy(() -> read(response, () -> 1000))
        .isInstanceOf(MalformedResponseException.class);
  }

  @Test
  void aLineOverTheLimitIsRefusedEvenIfItArrivesInOnePiece() {
    assertThatThrownBy(() -> read(OK + "X: " + "x".repeat(70_000) + "\r\n", () -> 100_000))
        .hasMessage("a line of over 64 KB");
  }
}
