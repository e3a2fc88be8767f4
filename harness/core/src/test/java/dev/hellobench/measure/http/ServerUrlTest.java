package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.suite.file.Values;
import dev.hellobench.text.UsageException;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerUrlTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          localhost:8801             ; http://localhost:8801 ; localhost ; 8801 ; /
          HTTPS://Shop_1/a           ; https://shop_1        ; shop_1    ; 443  ; /a
          http://[::1]:81?x=1        ; http://[::1]:81       ; ::1       ; 81   ; /?x=1
          db_1:82/go?to=http://b/#up ; http://db_1:82        ; db_1      ; 82   ; /go?to=http://b/
          """)
  void aUrlIsTakenApart(String text, String origin, String host, int port, String path) {
    ServerUrl url = ServerUrl.parse(text);
    assertThat(url.origin()).hasToString(origin);
    assertThat(ServerUrl.host(url.origin())).isEqualTo(host);
    assertThat(ServerUrl.port(url.origin())).isEqualTo(port);
    assertThat(url.path()).isEqualTo(path);
    assertThat(url.authorization()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          /find?tags=x|y&n[]=1 ; /find?tags=x|y&n[]=1
          /find?where={"id":2} ; /find?where={%22id%22:2}
          /my files/{茶}       ; /my%20files/%7B%E8%8C%B6%7D
          /a%20b?c=5%25&d=5%   ; /a%20b?c=5%25&d=5%
          //twice              ; //twice
          """)
  void aPathIsEncodedOnceAsABrowserWould(String typed, String sent) {
    assertThat(ServerUrl.parse("localhost" + typed).path()).isEqualTo(sent);
    assertThat(Values.path(typed)).isEqualTo(sent);
    assertThat(Values.path(sent)).isEqualTo(sent);
  }

  @Test
  void credentialsAreDecodedForTheHeaderAndShownNowhere() {
    ServerUrl url = ServerUrl.parse("http://ann:a%2Fb@c+%C3%A9@localhost:81/x");
    assertThat(url.authorization())
        .contains("Basic " + Base64.getEncoder().encodeToString("ann:a/b@c+é".getBytes(UTF_8)));
    assertThat(url).hasToString("http://localhost:81/x");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ftp://ann:hush@localhost",
        "ann:hush@localhost:99999",
        "http://ann:hush/hush@localhost",
        "http://ann:hush@{host}",
        "http://localhost:x/?key=hush"
      })
  void theMessageForABrokenUrlKeepsItsSecrets(String text) {
    assertThatThrownBy(() -> ServerUrl.parse(text))
        .isInstanceOf(UsageException.class)
        .hasNoCause()
        .hasMessageContaining("is not a server's URL")
        .hasMessageNotContaining("hush");
  }
}
