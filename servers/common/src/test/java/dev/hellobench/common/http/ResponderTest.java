package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.http.Response.Then;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class ResponderTest {
  private static final String GET = "GET / HTTP/1.1\r\nHost: h\r\n\r\n";

  private static Response respond(String bytes, boolean allowsKeepAlive) {
    return new Responder(new Router(new Endpoints(0), false), allowsKeepAlive)
        .next(ByteBuffer.wrap(bytes.getBytes(ISO_8859_1)));
  }

  private static String text(Response response) {
    return new String(response.toBytes(), ISO_8859_1);
  }

  @Test
  void headAndBodyAreOnePiece() {
    assertThat(text(respond(GET, true)))
        .matches(
            "HTTP/1.1 200 OK\r\n"
                + "Content-Type: text/plain\r\n"
                + "Content-Length: 13\r\n"
                + "Date: \\w{3}, \\d\\d \\w{3} \\d{4} [\\d:]{8} GMT\r\n\r\n"
                + "Hello, World!");
  }

  @Test
  void aServerThatWillCloseSaysSo() {
    assertThat(text(respond(GET, false))).contains("Connection: close\r\n");
  }

  @Test
  void anHttp10ClientIsToldThatTheConnectionStaysOpen() {
    assertThat(text(respond("GET / HTTP/1.0\r\nConnection: keep-alive\r\n\r\n", true)))
        .contains("Connection: keep-alive\r\n");
  }

  @Test
  void aConnectionIsDrainedOnlyIfTheClientMayStillBeSending() {
    assertThat(respond(GET, false).then()).isEqualTo(Then.CLOSE);
    assertThat(respond(GET + GET, false).then()).isEqualTo(Then.DRAIN_AND_CLOSE);
    assertThat(respond("NONSENSE\r\n", true).then()).isEqualTo(Then.DRAIN_AND_CLOSE);
  }

  @Test
  void aRefusedMethodIsToldWhichAreAllowed() {
    assertThat(text(respond(GET.replace("GET", "PUT"), true)))
        .startsWith("HTTP/1.1 405 ")
        .contains("Allow: GET, HEAD\r\n");
  }
}
