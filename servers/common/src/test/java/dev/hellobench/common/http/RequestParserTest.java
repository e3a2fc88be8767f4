package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.common.endpoint.Status;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestParserTest {
  static final String HEAD = "POST /a HTTP/1.1\r\nHost: h\r\n";
  static final String STREAM =
      "GET /1 HTTP/1.1\r\nHost: h\r\n\r\n"
          + "POST /2 HTTP/1.1\r\nhost: h\r\ncontent-length: 18\r\n\r\nGET /x HTTP/1.0\n\n!"
          + "\r\nPUT /3 HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n"
          + "A;note=1\r\n0123\r\n\r\n89\r\n1\r\nx\r\n0\r\nTrailer: t\r\n\r\n"
          + "GET /4 HTTP/1.0\n\n";

  private static List<Request> parse(String... pieces) throws RefusedRequestException {
    RequestParser parser = new RequestParser();
    List<Request> requests = new ArrayList<>();
    for (String piece : pieces) {
      ByteBuffer input = ByteBuffer.wrap(piece.getBytes(ISO_8859_1));
      for (Request next = parser.next(input); next != null; next = parser.next(input)) {
        requests.add(next);
      }
    }
    return requests;
  }

  private static void assertRefused(String bytes, Status status) {
    assertThatThrownBy(() -> parse(bytes))
        .isInstanceOfSatisfying(
            RefusedRequestException.class, e -> assertThat(e.status()).isEqualTo(status));
  }

  @Test
  void bodiesAreSkippedAndNeverTakenForRequests() throws Exception {
    assertThat(parse(STREAM)).extracting(Request::target).containsExactly("/1", "/2", "/3", "/4");
  }

  @Test
  void anySplitOfTheBytesGivesTheSameRequests() throws Exception {
    List<Request> whole = parse(STREAM);
    assertThat(parse(STREAM.split(""))).isEqualTo(whole);
    Random random = new Random(1);
    for (int attempt = 0; attempt < 500; attempt++) {
      List<String> pieces = new ArrayList<>();
      int from = 0;
      while (from < STREAM.length()) {
        int to = Math.min(STREAM.length(), from + random.nextInt(40));
        pieces.add(STREAM.substring(from, to));
        from = to;
      }
      assertThat(parse(pieces.toArray(String[]::new))).as("%s", pieces).isEqualTo(whole);
    }
  }

  @Test
  void aRequestIsNotWholeUntilItsBodyHasArrived() throws Exception {
    assertThat(parse(HEAD + "Content-Length: 3\r\n\r\nab")).isEmpty();
  }

  @Test
  void aClientThatWaitsForContinueIsAnsweredAtOnce() throws Exception {
    assertThat(parse(HEAD + "Content-Length: 3\r\nExpect: 100-continue\r\n\r\n"))
        .singleElement()
        .matches(Request::bodyPending);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "HTTP/1.1|Accept: */*|true",
        "HTTP/1.1|Connection: close|false",
        "HTTP/1.1|CONNECTION: TE, Close|false",
        "HTTP/1.0|Accept: */*|false",
        "HTTP/1.0|Connection: Keep-Alive|true"
      })
  void keepAliveFollowsTheVersionAndTheConnectionHeader(
      String version, String header, boolean expected) throws Exception {
    assertThat(
            parse("GET / " + version + "\r\nHost: h\r\n" + header + "\r\n\r\n").get(0).keepAlive())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NONSENSE\r\n",
        "GET /\r\n",
        "GET  HTTP/1.1\r\n",
        " / HTTP/1.1\r\n",
        "GET /a b HTTP/1.1\r\n",
        "GET / HTTP/1.1\r\n\r\n",
        HEAD + "Host: again\r\n\r\n",
        HEAD + "no colon\r\n",
        HEAD + "Name : value\r\n",
        HEAD + " folded: line\r\n",
        HEAD + "A: b\rc\r\n",
        HEAD + "Content-Length: -1\r\n",
        HEAD + "Content-Length: 99999999999999999999\r\n",
        HEAD + "Content-Length: 1\r\nContent-Length: 2\r\n",
        HEAD + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n",
        HEAD + "Transfer-Encoding: chunked\r\nContent-Length: 0\r\n\r\n",
        HEAD + "Content-Length: 1, 2\r\n",
        HEAD + "Content-Length: \f1\r\n",
        HEAD + "Transfer-Encoding: \013chunked\r\n\r\n",
        HEAD + "Transfer-Encoding: gzip\r\n\r\n",
        HEAD + "Transfer-Encoding: chunked\r\n\r\nxyz\r\n",
        HEAD + "Transfer-Encoding: chunked\r\n\r\n1\r\ntoo long\r\n"
      })
  void malformedAndAmbiguousRequestsAreRefused(String bytes) {
    assertRefused(bytes, Status.BAD_REQUEST);
  }

  @Test
  void anotherVersionIsRefusedAsSuch() {
    assertRefused("GET / HTTP/2.0\r\n", Status.VERSION_NOT_SUPPORTED);
  }

  @Test
  void anOversizedHeadIsRefusedBeforeItEnds() {
    assertRefused(HEAD + "X: " + "x".repeat(9000), Status.HEADERS_TOO_LARGE);
    assertRefused(HEAD + "X: y\r\n".repeat(2000), Status.HEADERS_TOO_LARGE);
    assertRefused("GET /" + "x".repeat(9000), Status.URI_TOO_LONG);
  }

  @Test
  void anOversizedLineIsRefusedAsSuchWhateverItHolds() {
    assertRefused(HEAD + "X: \r" + "x".repeat(9000) + "\r\n", Status.HEADERS_TOO_LARGE);
  }

  @Test
  void theLimitIsForEachRequestAndNotForItsBody() throws Exception {
    String large =
        HEAD
            + "X: "
            + "x".repeat(8000)
            + "\r\nTransfer-Encoding: chunked\r\n\r\n"
            + "1\r\nx\r\n".repeat(5000)
            + "0\r\n\r\n";
    assertThat(parse(large + large)).hasSize(2);
  }

  @Test
  void nothingOfARequestCarriesOverToTheNext() throws Exception {
    List<String> requests =
        List.of(
            "GET /a HTTP/1.1\r\nHost: h\r\n\r\n",
            "GET /b HTTP/1.1\r\nHost: h\r\n\r\n",
            "PUT /a HTTP/1.1\r\nHost: h\r\n\r\n",
            "GET /a HTTP/1.0\r\n\r\n",
            "GET /a HTTP/1.0\r\nConnection: keep-alive\r\n\r\n",
            "GET /a HTTP/1.1\r\nHost: h\r\nConnection: close\r\n\r\n",
            HEAD + "Content-Length: 1\r\n\r\nx",
            HEAD + "Content-Length: 2\r\nExpect: 100-continue\r\n\r\n",
            HEAD + "Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n");
    for (String first : requests) {
      for (String second : requests) {
        assertThat(parse(first + second))
            .containsExactly(parse(first).get(0), parse(second).get(0));
      }
    }
  }
}
