package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.render.TerminalText;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.TestServer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands in Chinese, on the terminals that students have. */
@SideBySide
class ChineseIT {
  private static final Charset GBK = Charset.forName("GBK");
  @TempDir Path folder;

  private ProcessBuilder hellobench(List<String> javaOptions, String... args) {
    ProcessBuilder builder = Execution.hellobench(folder, args);
    builder.command().addAll(1, javaOptions);
    return builder;
  }

  /** Java 17 reads the first two properties, and newer ones the last. */
  private static List<String> terminal(Charset codePage) {
    return Stream.of("file.encoding", "sun.stdout.encoding", "stdout.encoding")
        .map(property -> "-D" + property + "=" + codePage.name())
        .toList();
  }

  private static String output(ProcessBuilder builder, String variable, Charset codePage)
      throws IOException {
    try (Execution execution = new Execution(builder, variable)) {
      execution.awaitEnd();
      return execution.out(codePage);
    }
  }

  @Test
  void checkSaysWhatAServerDidWrongAndIsUtf8InAnAsciiLocale() throws Exception {
    try (TestServer server = TestServer.start("thread-per-request", "--classic")) {
      ProcessBuilder check =
          hellobench(
              terminal(US_ASCII),
              "check",
              "--contract",
              server.target().address().toString(),
              "--lang",
              "zh");
      check.environment().put("LC_ALL", "C");

      String out = output(check, "en", UTF_8);
      assertThat(out)
          .contains("失败  未知路径返回 404\n      服务器", "先读完请求再响应", "条规则中的")
          .doesNotContain("The server", "answered", "sent ");
      assertThat(out.lines()).allMatch(line -> TerminalText.width(line) <= 100);
    }
  }

  @Test
  void doctorLinesUpItsColumnsUnderCodePage936() throws Exception {
    String out = output(hellobench(terminal(GBK), "--lang", "zh", "doctor"), "en", GBK);
    assertThat(out)
        .contains(
            "\n  当前 JDK          ",
            "\n  jstat             已找到\n",
            "\n  处理器            ",
            "\n系统限制\n")
        .doesNotContain("?", "\uFFFD", "installed");
  }

  @ParameterizedTest
  @CsvSource({"'',预设 quick", "en,Preset quick"})
  void aChineseLocaleGivesChineseUnlessTheVariableSaysOtherwise(String variable, String start)
      throws Exception {
    ProcessBuilder micro = hellobench(terminal(GBK), "micro", "--dry-run");
    micro.command().add(1, "-Duser.language=zh");
    assertThat(output(micro, variable, GBK)).startsWith(start);
  }
}
