package dev.hellobench.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ScrubberTest {
  private static final String TOKEN = "k9/Tq+Vd2\"xw&Lm4-Pz81";

  @BeforeAll
  static void tellItTheSecrets() {
    Scrubber.addValue(TOKEN, "${A}");
    Scrubber.addValue("{\"shipment\": \"wombatry\", \"pin\": \"密码是八个字没错\"}", "${B}");
    Scrubber.addValue("7", "${C}");
    Scrubber.addNamedValue("door_key", "7", "${C}");
  }

  @Test
  void aLongValueGoesInEveryEncodingAndAlsoWhenItIsCutOff() {
    assertThat(
            Stream.of(
                TOKEN,
                TOKEN.substring(0, 14),
                TOKEN.substring(5),
                URLEncoder.encode(TOKEN, UTF_8),
                "k9\\/Tq+Vd2\\\"xw&Lm4-Pz81",
                "k9/Tq+Vd2&quot;xw&amp;Lm4-Pz81",
                HexFormat.of().formatHex(TOKEN.getBytes(UTF_8))))
        .allSatisfy(
            spelling -> assertThat(Scrubber.text("got " + spelling + ".")).isEqualTo("got ${A}."));
    for (String before : List.of("", "a", "ab")) {
      assertThat(
              Scrubber.text(Base64.getEncoder().encodeToString((before + TOKEN).getBytes(UTF_8))))
          .matches(".{0,4}\\$\\{A}.{0,4}");
    }
  }

  @Test
  void aValueInsideABodyGoesAndItsKeyStays() {
    assertThat(Scrubber.text("shipment wombatry, wombatry_id, 密码是八个字没错"))
        .isEqualTo("shipment ${B}, wombatry_id, ${B}");
  }

  @Test
  void aShortValueGoesOnlyAfterItsName() {
    assertThat(Scrubber.text("7 threads, door_key=7 door_key=71 [door_key, 7]"))
        .isEqualTo("7 threads, door_key=${C} door_key=71 [door_key, ${C}]");
  }

  @Test
  void aLargeLogInAnotherEncodingChangesOnlyAtItsSecrets() throws IOException {
    Charset gbk = Charset.forName("GBK");
    String line = "请求 " + TOKEN + "\r\n";
    ByteArrayOutputStream copy = new ByteArrayOutputStream();

    assertThat(Scrubber.copy(new ByteArrayInputStream(line.repeat(100_000).getBytes(gbk)), copy))
        .isTrue();

    assertThat(copy.toString(gbk).equals("请求 ${A}\r\n".repeat(100_000))).isTrue();
  }
}
