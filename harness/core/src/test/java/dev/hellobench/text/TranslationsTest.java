package dev.hellobench.text;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TranslationsTest {
  private static final Pattern PLACE = Pattern.compile("\\{[a-z0-9]+}");
  private static final Pattern CALL = Pattern.compile("\\btr\\(\\s*\"((?:[^\"\\\\]|\\\\.)*+)\"");
  private static final List<Map.Entry<String, String>> PAIRS =
      Translations.FILES.stream().flatMap(file -> Translations.pairs("zh", file).stream()).toList();

  /** All code and suites, with the literals joined that the formatter has split. */
  private static String sources() throws IOException {
    StringBuilder text = new StringBuilder();
    for (String root : List.of("src/main", "../suites")) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        for (Path file :
            files.filter(file -> file.toString().matches(".*\\.(java|ftl.|yaml)")).toList()) {
          text.append(
              Files.readString(file).replaceAll("\"\\s*\\+\\s*\"", "").replaceAll("\\R\\s*", " "));
        }
      }
    }
    return text.toString();
  }

  private static Set<String> places(String text) {
    return PLACE.matcher(text).results().map(MatchResult::group).collect(toSet());
  }

  @Test
  void everyLiteralHasExactlyOneTranslation() throws IOException {
    List<String> known = PAIRS.stream().map(Map.Entry::getKey).toList();
    assertThat(
            CALL.matcher(sources())
                .results()
                .map(call -> call.group(1).replaceAll("\\\\(.)", "$1"))
                .filter(english -> !known.contains(english)))
        .isEmpty();
    assertThat(known).doesNotHaveDuplicates();
  }

  @Test
  void noTranslationOutlivesItsEnglish() throws IOException {
    String sources = sources().replace("\\\\", "\\").replace("\\\"", "\"");
    assertThat(
            PAIRS.stream()
                .map(Map.Entry::getKey)
                .filter(
                    english ->
                        !Stream.of(PLACE.split(english))
                            .map(String::strip)
                            .allMatch(sources::contains)))
        .isEmpty();
  }

  @Test
  void translationsKeepEveryValueAndFitCodePage936() {
    assertThat(PAIRS)
        .allSatisfy(
            pair -> {
              assertThat(places(pair.getValue()))
                  .as(pair.getKey())
                  .isEqualTo(places(pair.getKey()));
              assertThat(Charset.forName("GBK").newEncoder().canEncode(pair.getValue()))
                  .as(pair.getValue())
                  .isTrue();
            });
  }

  @Test
  void noTemplateOfAStoredReasonIsMistakenForAnother() {
    List<String> values = List.of("10", "11", "12", "13");
    assertThat(Translations.pairs("zh", "trials"))
        .allSatisfy(
            pair ->
                assertThat(
                        Translations.chinese().recognise(Translations.fill(pair.getKey(), values)))
                    .isEqualTo(Translations.fill(pair.getValue(), values)));
  }

  @Test
  void valuesAndUnknownTextStayAsTheyAre() {
    assertThat(Messages.tr("{0} and {1}", "{1}", "$0\\")).isEqualTo("{1} and $0\\");
    assertThat(Messages.in(Language.ZH, () -> Messages.trFinished("from dawn to dusk")))
        .isEqualTo("from dawn to dusk");
    assertThat(Messages.language()).isEqualTo(Language.EN);
  }
}
