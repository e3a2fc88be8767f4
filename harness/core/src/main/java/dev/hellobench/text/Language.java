package dev.hellobench.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The languages in which hellobench speaks to people. */
public enum Language {
  EN,
  ZH;

  public static Map<String, Language> byLabel() {
    return Names.index(List.of(values()), Language::label);
  }

  /** English is used for any other language. */
  public static Language of(Locale locale) {
    return byLabel().getOrDefault(locale.getLanguage(), EN);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
