package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DamagedRequestsTest {
  private static final List<String> INSERTS =
      List.of(
          "",
          "\r",
          "\n",
          "\r\n",
          "\0",
          " ",
          ":",
          "-1",
          "\u00ff",
          "f".repeat(16),
          "Content-Length: 3\r\n",
          "Transfer-Encoding: chunked\r\n");

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theResultIsTheSameHoweverTheyAreSplit() {
    Random random = new Random(1);
    for (String example : RequestParserFuzz.EXAMPLES) {
      for (int round = 0; round < 300; round++) {
        StringBuilder text = new StringBuilder(example);
        for (int edits = random.nextInt(4); edits >= 0; edits--) {
          int at = random.nextInt(text.length());
          text.replace(at, at + random.nextInt(3), INSERTS.get(random.nextInt(INSERTS.size())));
        }
        byte[] bytes = text.toString().getBytes(ISO_8859_1);
        assertThatCode(() -> RequestParserFuzz.fuzzerTestOneInput(bytes))
            .as("%s", text)
            .doesNotThrowAnyException();
      }
    }
  }
}
