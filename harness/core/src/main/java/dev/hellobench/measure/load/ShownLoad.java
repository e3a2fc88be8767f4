package dev.hellobench.measure.load;

import dev.hellobench.measure.http.Request;
import dev.hellobench.secret.Placeholders;
import dev.hellobench.secret.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A tool's command and files as they are stored: with placeholders, and ready to be run again. */
public record ShownLoad(LoadTool tool, Load load) {
  public List<String> command(LoadSetup setup, String name) {
    String origin = load.server().toString();
    List<String> words = new ArrayList<>(tool.shownCommand(setup, withPlaceholders(), name));
    String shown = Secrets.templateOf(origin);
    words.replaceAll(
        word -> word.startsWith(origin) ? shown + word.substring(origin.length()) : word);
    return words;
  }

  public Load withPlaceholders() {
    return changed(Secrets::templateOf);
  }

  /** The files that {@code writer} makes for a load, by their names. */
  public Map<String, String> files(Function<Load, Map<String, String>> writer) {
    Map<String, String> files = new TreeMap<>(writer.apply(changed(ShownLoad::marked)));
    files.replaceAll((name, content) -> Placeholders.fillMarks(content, tool::variableInFiles));
    return files;
  }

  private static String marked(String text) {
    String template = Secrets.templateOf(text);
    return template.equals(text) ? text : Placeholders.mark(template);
  }

  private Load changed(UnaryOperator<String> change) {
    return load.asking(load.scenario().withTexts(change, (name, text) -> change.apply(text)));
  }

  /** The placeholders in a text of a shown load, by their names. */
  public static Stream<String> variablesIn(String text) {
    return Placeholders.namesIn(text).stream().filter(Secrets::isPlaceholder);
  }

  /** Those in its headers and its body. */
  public static Stream<String> variablesIn(Request request) {
    return Stream.concat(request.headers().values().stream(), request.body().stream())
        .flatMap(ShownLoad::variablesIn)
        .distinct();
  }

  public static boolean hasVariables(String text) {
    return variablesIn(text).findAny().isPresent();
  }
}
