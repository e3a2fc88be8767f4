package dev.hellobench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureCauseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Cannot assign requested address | true",
        "Can't assign requested address | true",
        "Address already in use: connect | true",
        "Address already in use: getsockopt | true",
        "Address already in use: bind | false",
        "Connection refused: getsockopt | false"
      })
  void aLackOfPortsIsKnownInTheWordsOfEachSystem(String error, boolean isOfTheMachine) {
    assertThat(FailureCause.isLimitOfTheMachine(error)).isEqualTo(isOfTheMachine);
  }
}
