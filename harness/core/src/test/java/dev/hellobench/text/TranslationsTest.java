package dev.hellobench.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TranslationsTest {
  private static final Pattern PLACE = Pattern.compile("\\{[a-z0-9]+}");
  private static final Pattern WORD = Pattern.compile("[A-Za-z]{2}");
  private static final Pattern TEMPLATE =
      Pattern.compile(
          "(?:(?<!\")\\btr|Message\\.of|\\bcomplaint|new"
              + " (?:UsageException|TrialFailure|Fault|UnreadableOutputException|NoResultException)|description"
              + " =)\\(?\\s*\"((?:[^\"\\\\]|\\\\.)*+)\"");
  private static final List<String> KEYS =
      Messages.BUNDLES.stream()
          .flatMap(name -> Messages.bundle(name).stringPropertyNames().stream())
          .toList();

  /** All code and suites, with the literals joined that the formatter has split. */
  private static String sources() throws IOException {
    List<String> texts = new ArrayList<>();
    for (String root : List.of("src/main", "../suites")) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        for (Path file :
            files.filter(file -> file.toString().matches(".*\\.(java|ftl.|yaml)")).toList()) {
          texts.add(Files.readString(file));
        }
      }
    }
    return texts.stream()
        .map(text -> text.replaceAll("(?<!\\\\)\"\\s*\\+\\s*\"", "").replaceAll("\\R\\s*", " "))
        .collect(joining());
  }

  private static String unescaped(String java) {
    return java.replaceAll("\\\\([\"\\\\])", "$1");
  }

  private static Set<String> places(String text) {
    return PLACE.matcher(text).results().map(MatchResult::group).collect(toSet());
  }

  @Test
  void everyTemplateHasExactlyOneTranslation() throws IOException {
    List<String> templates =
        TEMPLATE.matcher(sources()).results().map(call -> unescaped(call.group(1))).toList();

    assertThat(templates).hasSizeGreaterThan(500);
    assertThat(templates).filteredOn(WORD.asPredicate()).isSubsetOf(KEYS);
    assertThat(KEYS).doesNotHaveDuplicates();
  }

  @Test
  void everyTranslationIsInUse() throws IOException {
    String sources = unescaped(sources());

    assertThat(KEYS).filteredOn(template -> !sources.contains(template)).isEmpty();
  }

  @Test
  void translationsKeepEveryValueAndFitCodePage936() {
    assertThat(KEYS)
        .allSatisfy(
            template -> {
              String chinese = Messages.translation(template, Language.ZH);
              assertThat(places(chinese)).as(template).isEqualTo(places(template));
              assertThat(Charset.forName("GBK").newEncoder().canEncode(chinese))
                  .as(chinese)
                  .isTrue();
            });
  }
}
