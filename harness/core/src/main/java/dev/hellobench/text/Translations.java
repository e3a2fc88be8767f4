package dev.hellobench.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;

/**
 * The Chinese for each English template. The bundles are properties in the JDK's XML format, where
 * a key can be a sentence without escapes.
 */
final class Translations {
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

  private Translations() {}

  /** A template that has no translation stays in English. */
  static String of(String template, Language language) {
    return language == Language.EN ? template : Chinese.ALL.getProperty(template, template);
  }

  static Properties bundle(String name) {
    try (InputStream in =
        requireNonNull(Translations.class.getResourceAsStream("zh/" + name + ".xml"))) {
      Properties bundle = new Properties();
      bundle.loadFromXML(in);
      return bundle;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
