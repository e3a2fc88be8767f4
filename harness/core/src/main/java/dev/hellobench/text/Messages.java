package dev.hellobench.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The reader's language, and text in it. */
public final class Messages {
  /** The Chinese texts: properties in the JDK's XML format, whose keys need no escapes. */
  static final List<String> BUNDLES =
      List.of(
          "text",
          "host",
          "measure",
          "http",
          "server",
          "load",
          "diagnosis",
          "results",
          "suite",
          "experiments",
          "report",
          "command",
          "run",
          "gate",
          "importer",
          "micro",
          "check",
          "compare",
          "cli");

  // In a class of its own, so that it is loaded only when Chinese is needed.
  private static final class Chinese {
    static final Properties ALL = new Properties();

    static {
      BUNDLES.forEach(name -> ALL.putAll(bundle(name)));
    }
  }

  private static final ThreadLocal<@Nullable Language> OF_THIS_THREAD = new ThreadLocal<>();
  private static volatile Language ofThisProcess = Language.EN;

  private Messages() {}

  public static Language language() {
    Language language = OF_THIS_THREAD.get();
    return language == null ? ofThisProcess : language;
  }

  public static void setLanguage(Language language) {
    ofThisProcess = language;
  }

  /** Does some work in another language, such as that of a stored run. */
  public static <T> T in(Language language, Supplier<T> work) {
    Language before = OF_THIS_THREAD.get();
    OF_THIS_THREAD.set(language);
    try {
      return work.get();
    } finally {
      OF_THIS_THREAD.set(before);
    }
  }

  /** Translates a template, and puts the values in the places of {0}, {1} and so on. */
  public static String tr(String template, Object... values) {
    return Message.of(template, values).text();
  }

  /**
   * Translates a text that a built-in suite, an annotation or a table declares. Any other text,
   * such as a user's own description, stays as it is.
   */
  public static String trDeclared(String text) {
    return translation(text, language());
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

  /** A template that has no translation stays in English. */
  static String translation(String template, Language language) {
    return language == Language.EN ? template : Chinese.ALL.getProperty(template, template);
  }

  static Properties bundle(String name) {
    try (InputStream in =
        requireNonNull(Messages.class.getResourceAsStream("zh/" + name + ".xml"))) {
      Properties bundle = new Properties();
      bundle.loadFromXML(in);
      return bundle;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
