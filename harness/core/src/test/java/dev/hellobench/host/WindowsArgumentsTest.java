package dev.hellobench.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.process.CommandOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowsArgumentsTest {
  private static final List<String> AWKWARD =
      List.of(
          "*",
          "*.xml",
          "pom.xm?",
          "-Dorigins=*",
          "{\"a\":1}",
          "say \"hi there\"",
          "a\\\"b",
          "C:\\my files\\",
          "*\\",
          "");

  /** Prints each argument on a line. */
  static final class Echo {
    public static void main(String[] args) {
      Stream.of(args).forEach(arg -> System.out.println("<" + arg + ">"));
    }
  }

  @Test
  void aChildJvmGetsItsArgumentsAsTyped() {
    List<String> command =
        new ArrayList<>(
            List.of(Jdk.current().java(), "-cp", "target/test-classes", Echo.class.getName()));
    command.addAll(AWKWARD);
    assertThat(CommandOutput.of(command).orElseThrow().text().lines())
        .containsExactlyElementsOf(AWKWARD.stream().map(arg -> "<" + arg + ">").toList());
  }

  @Test
  void onlyWhatAProgramWouldChangeIsQuoted() {
    assertThat(WindowsArguments.quoted(List.of("java.exe", "a b", "*", "a\\\"b", "*\\")))
        .containsExactly("java.exe", "a b", "\"*\"", "\"a\\\\\\\"b\"", "\"*\\\\\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cmd", "C:\\Windows\\System32\\CMD.EXE", "C:\\maven\\bin\\mvn.cmd"})
  void aLineForTheShellIsLeftAlone(String program) {
    List<String> command = List.of(program, "/c", "del \"my app\\*.jar\"");
    assertThat(WindowsArguments.quoted(command)).isEqualTo(command);
  }
}
