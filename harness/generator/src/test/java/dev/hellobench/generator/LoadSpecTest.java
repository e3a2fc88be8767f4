package dev.hellobench.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadSpecTest {
  private static LoadSpec lasting(String seconds) {
    return LoadSpec.parse(List.of("http://127.0.0.1:1/", seconds, "100"));
  }

  @ParameterizedTest
  @CsvSource({"20, 20000", "0.25, 250", "1.001, 1001", "0.001, 1"})
  void secondsMayHaveAFraction(String seconds, long millis) {
    assertThat(lasting(seconds).duration()).hasMillis(millis);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "0.000", "0.0001", "-1", "1.", "1,5", "1e3"})
  void otherDurationsAreRejected(String seconds) {
    assertThatIllegalArgumentException().isThrownBy(() -> lasting(seconds));
  }
}
