package dev.hellobench.host.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Platform;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class CommandTextTest {
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no sh")
  void aShellReadsBackExactlyTheWordsThatWereWritten() {
    List<String> words =
        List.of("Connection: close", "/sleep?ms=20&x=*", "it's", "$HOME `id`", "", "a;b");
    assertThat(CommandOutput.ofSuccess("sh", "-c", "printf '[%s]' " + CommandText.of(words)))
        .contains("[" + String.join("][", words) + "]");
  }

  @Test
  void windowsGetsDoubleQuotesAndKeepsItsBackslashes() {
    assertThat(CommandText.quote("C:\\Program Files\\java.exe", Platform.WINDOWS))
        .isEqualTo("\"C:\\Program Files\\java.exe\"");
    assertThat(CommandText.quote("-Da.b=c", Platform.WINDOWS)).isEqualTo("\"-Da.b=c\"");
    assertThat(CommandText.quote("servers\\netty.jar", Platform.WINDOWS))
        .isEqualTo("servers\\netty.jar");
  }
}
