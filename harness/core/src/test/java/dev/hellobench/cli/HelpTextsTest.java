package dev.hellobench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.hellobench.render.TerminalText;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class HelpTextsTest {
  private static List<String> helpOfAllCommands() {
    CommandLine root = Main.commandLine();
    HelpTexts.install(root);
    return Stream.concat(Stream.of(root), root.getSubcommands().values().stream())
        .map(command -> command.getUsageMessage(CommandLine.Help.Ansi.OFF))
        .toList();
  }

  @Test
  void theChineseHelpHasNoEnglishSentenceAndFitsTheTerminal() {
    List<String> help = Messages.in(Language.ZH, HelpTextsTest::helpOfAllCommands);

    assertThat(help).hasSizeGreaterThan(10).allMatch(text -> text.startsWith("用法：hellobench"));
    assertThat(help.stream().flatMap(String::lines))
        .noneMatch(line -> line.matches(".*( (the|a|of|and|or|this) |Default|[a-z]\\.$|\\$\\{).*"))
        .allMatch(line -> TerminalText.width(line) <= TerminalText.WIDTH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          rnu                | Unexpected argument: 'rnu'.
          run --round=s3cret | Unknown option: '--round'. Did you mean --rounds?
          run --rounds       | Give a value for --rounds.
          run --out --strict | Give a value for --out.
          check              | Give a value for SERVER.
          gate               | Give a value for --baseline, --candidate.
          run --strict=x     | 'x' is not a valid value for --strict.
          """)
  void aMistakeInTheArgumentsIsExplainedInBothLanguages(String arguments, String explanation) {
    var error =
        assertThrows(
            CommandLine.ParameterException.class,
            () -> Main.commandLine().parseArgs(arguments.split(" ")));

    assertThat(ArgumentErrors.explain(error)).startsWith(explanation).endsWith(" --help'.");
    assertThat(Messages.in(Language.ZH, () -> ArgumentErrors.explain(error)))
        .endsWith("--help”。")
        .doesNotContainPattern("[A-Z][a-z]+ ");
  }
}
