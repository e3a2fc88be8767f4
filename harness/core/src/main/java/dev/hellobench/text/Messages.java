package dev.hellobench.text;

import java.util.List;
import java.util.function.Supplier;

/**
 * Puts text into the reader's language. The code holds the English, which is also the key of its
 * translation in the {@link Translations}. A thread speaks English until it is told otherwise.
 */
public final class Messages {
  private static final ThreadLocal<Language> LANGUAGE = ThreadLocal.withInitial(() -> Language.EN);

  private Messages() {}

  public static Language language() {
    return LANGUAGE.get();
  }

  public static void speak(Language language) {
    LANGUAGE.set(language);
  }

  /** Does some work in that language, and then returns to the present one. */
  public static <T> T in(Language language, Supplier<T> work) {
    Language before = language();
    speak(language);
    try {
      return work.get();
    } finally {
      speak(before);
    }
  }

  /** Translates a literal, and puts the values in the places of {0}, {1} and so on. */
  public static String tr(String english, Object... values) {
    String template =
        language() == Language.EN ? english : Translations.chinese().translate(english);
    return Translations.fill(template, List.of(values));
  }

  /**
   * Translates English that already has its values, such as the stored reason of a failed trial.
   * What the phrasebook does not know, like a suite's own words, stays as it is.
   */
  public static String trFinished(String english) {
    return language() == Language.EN ? english : Translations.chinese().recognise(english);
  }

  /** Joins names: a, b, c. */
  public static String listed(List<String> names) {
    return String.join(language() == Language.EN ? ", " : "、", names);
  }

  /** Joins the parts of a sentence with commas. */
  public static String clauses(List<String> parts) {
    return String.join(language() == Language.EN ? ", " : "，", parts);
  }

  /** Joins sentences. Chinese puts no space after its full stop. */
  public static String sentences(List<String> sentences) {
    String text = String.join(" ", sentences);
    return language() == Language.EN ? text : text.replace("。 ", "。");
  }
}
