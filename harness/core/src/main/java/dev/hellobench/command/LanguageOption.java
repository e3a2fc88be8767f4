package dev.hellobench.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Names;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** {@code --lang}, which every command takes. */
public final class LanguageOption {
  private static final String VARIABLE = "HELLOBENCH_LANG";

  private LanguageOption() {}

  /** The language that was asked for, before or after the command's name. */
  public static Optional<Language> asked(CommandSpec command) {
    return asked(OptionValues.asTyped(command));
  }

  /** Parsed on its own, so that a mistake in another argument is explained in that language. */
  private static Optional<Language> asked(List<String> arguments) {
    CommandSpec onlyLanguage =
        CommandSpec.create().addOption(OptionSpec.builder("--lang").type(String.class).build());
    onlyLanguage
        .parser()
        .unmatchedArgumentsAllowed(true)
        .overwrittenOptionsAllowed(true)
        .expandAtFiles(false)
        .collectErrors(true);
    ParseResult parsed = new CommandLine(onlyLanguage).parseArgs(arguments.toArray(String[]::new));
    String label = parsed.matchedOptionValue("--lang", null);
    return Optional.ofNullable(label).map(LanguageOption::named);
  }

  private static Language byDefault() {
    String label = System.getenv(VARIABLE);
    Locale locale = Locale.getDefault(Locale.Category.DISPLAY);
    return label == null || label.isEmpty() ? Language.of(locale) : named(label);
  }

  private static Language named(String label) {
    return Names.lookUp("language", label, Language.byLabel());
  }

  public static void apply(List<String> arguments) {
    Language language = asked(arguments).orElseGet(LanguageOption::byDefault);
    Messages.setLanguage(language);
    // Code page 936 is left alone. One without Chinese would print nothing but question marks.
    if (language == Language.ZH && !outputCharset().newEncoder().canEncode('中')) {
      System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
      System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    }
  }

  /** The first property came with Java 19. */
  private static Charset outputCharset() {
    return Stream.of("stdout.encoding", "sun.stdout.encoding")
        .flatMap(property -> Optional.ofNullable(System.getProperty(property)).stream())
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .findFirst()
        .orElseGet(Charset::defaultCharset);
  }
}
