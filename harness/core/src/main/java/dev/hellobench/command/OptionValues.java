package dev.hellobench.command;

import dev.hellobench.text.UsageException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Checks an option's text by the rules of a suite file, and names the option in a complaint. */
public final class OptionValues {
  private OptionValues() {}

  /** The command line as it was typed, for the record of a run. */
  public static List<String> asTyped(CommandLine.Model.CommandSpec command) {
    return command.root().commandLine().getParseResult().originalArgs();
  }

  public static <T> T required(String option, String text, Function<String, T> parser) {
    try {
      return parser.apply(text.strip());
    } catch (UsageException e) {
      throw new UsageException("{0}: {1}", option, e.message());
    }
  }

  public static <T> Optional<T> one(
      String option, @Nullable String text, Function<String, T> parser) {
    return Optional.ofNullable(text).map(given -> required(option, given, parser));
  }

  /** The items of an option that may be repeated, and may hold several between commas. */
  public static <T> Optional<List<T>> list(
      String option, List<String> given, Function<String, T> parser) {
    List<T> items =
        given.stream()
            .flatMap(text -> Stream.of(text.split(",", -1)))
            .map(item -> required(option, item, parser))
            .toList();
    return items.isEmpty() ? Optional.empty() : Optional.of(items);
  }
}
