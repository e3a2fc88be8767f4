package dev.hellobench.measure.load.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.fuzz.Corpus;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltinTest {
  private static final String LINE = Corpus.captured("builtin/open-loop.json");

  @Test
  void theGeneratorsLineIsRead() throws Exception {
    LoadResult result = new Builtin().parse(LINE);
    assertThat(result.ok()).isPositive().isEqualTo(result.completed());
    assertThat(result.detail().orElseThrow().offeredRps()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    "failed, -1",
    "failed, 9223372036854775807",
    "completed, 0",
    "p99_ms, -0.5",
    "ok_rps, 1e999",
    "ok_rps, '\"NaN\"'",
    "busy_cores, '\"-1\"'",
    "histogram, null"
  })
  void aFigureThatCannotBeIsRefused(String key, String value) {
    String damaged = LINE.replaceFirst("(\"" + key + "\":)[^,}]+", "$1" + value);
    assertThatThrownBy(() -> new Builtin().parse(damaged))
        .isInstanceOf(UnreadableOutputException.class);
  }

  @ParameterizedTest
  @CsvSource({"unanswered", "first_errors", "seconds"})
  void aLineThatLacksAPartIsRefused(String key) {
    assertThatThrownBy(() -> new Builtin().parse(LINE.replace(key, "other")))
        .isInstanceOf(UnreadableOutputException.class);
  }
}
