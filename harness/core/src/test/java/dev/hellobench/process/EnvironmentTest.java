package dev.hellobench.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EnvironmentTest {
  @Test
  void secretsAreLeftOutOfRecordedOptions() {
    assertThat(
            Environment.withoutSecrets(
                "-Xss1m -Da.Password=\"x y\" -Dproxy=http://me:pw@host -javaagent:a.jar=token=abc"
                    + " -Db=1"))
        .isEqualTo(
            "-Xss1m -Da.Password=*** -Dproxy=http://***@host -javaagent:a.jar=token=*** -Db=1");
  }
}
