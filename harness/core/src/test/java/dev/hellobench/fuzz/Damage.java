package dev.hellobench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a tool's output, in the same ways on every run. */
public final class Damage {
  private static final Pattern NUMBER = Pattern.compile("[0-9][0-9.]*");
  private static final Pattern WORD = Pattern.compile("\\p{L}+");
  private static final Pattern LINE = Pattern.compile(".*\n");
  private static final List<String> NUMBERS =
      List.of(
          "0 1 -1 0.0 1,234 1.2.3 1e-99 9e19 1e308 1e999 NaN null [] 2147483648 999999999999999 9223372036854775807"
              .split(" "));
  private static final List<String> MARKS =
      List.of("", "\"", ",", "\n", "\r", "\t", "\0", "%", "|", "\033[2J", "\uFFFF", "😀", "</b>");

  private final Random random = new Random(1);

  private Damage() {}

  /** Fails with the text for which the property does not hold. */
  public static void check(List<String> examples, int rounds, Consumer<byte[]> property) {
    Damage damage = new Damage();
    for (int round = 0; round < rounds; round++) {
      String text = damage.to(examples.get(round % examples.size()));
      assertThatCode(() -> property.accept(text.getBytes(UTF_8)))
          .as("%s", text)
          .doesNotThrowAnyException();
    }
  }

  private String to(String example) {
    String text = example;
    for (int edits = random.nextInt(3); edits >= 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      text =
          switch (random.nextInt(8)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + any(MARKS) + text.substring(at);
            case 2 -> replaceOne(text, WORD, any(MARKS));
            case 3 -> replaceOne(text, LINE, any(example.lines().toList()) + "\n");
            default -> replaceOne(text, NUMBER, any(NUMBERS));
          };
    }
    return text;
  }

  private String replaceOne(String text, Pattern part, String replacement) {
    List<MatchResult> parts = part.matcher(text).results().toList();
    if (parts.isEmpty()) {
      return text;
    }
    MatchResult chosen = any(parts);
    return text.substring(0, chosen.start()) + replacement + text.substring(chosen.end());
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
