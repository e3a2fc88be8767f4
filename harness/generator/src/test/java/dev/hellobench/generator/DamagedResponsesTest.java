package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DamagedResponsesTest {
  private static final List<String> INSERTS =
      List.of("", "\r", "\n", "\r\n", " ", ";", "0", "-1", "\u00ff", "f".repeat(15));

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theResultIsTheSameHoweverTheyAreSplit() {
    Random random = new Random(1);
    for (String example : ResponseReaderFuzz.EXAMPLES) {
      for (int round = 0; round < 50; round++) {
        // A second response shows where the reader thinks that the first one ends.
        StringBuilder text = new StringBuilder(example + ScriptedServer.HELLO);
        for (int edits = random.nextInt(3); edits >= 0; edits--) {
          int at = random.nextInt(example.length());
          text.replace(at, at + random.nextInt(3), INSERTS.get(random.nextInt(INSERTS.size())));
        }
        byte[] bytes = text.toString().getBytes(ISO_8859_1);
        assertThatCode(() -> ResponseReaderFuzz.fuzzerTestOneInput(bytes))
            .as("%.300s", text)
            .doesNotThrowAnyException();
      }
    }
  }
}
