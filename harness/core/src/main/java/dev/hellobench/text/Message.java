package dev.hellobench.text;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text for people that has no language yet: an English template with places such as {0}, and their
 * values. Use it for text that is stored, or that is shown by other code.
 *
 * @param template also the key of its translation
 * @param values each is a {@code String}, or a {@code Message} that is translated too
 */
public record Message(String template, List<Serializable> values) implements Serializable {
  private static final Pattern PLACE = Pattern.compile("\\{([0-9])}");

  public static Message of(String template, Object... values) {
    return new Message(
        template,
        Arrays.stream(values)
            .<Serializable>map(
                value -> value instanceof Message inner ? inner : String.valueOf(value))
            .toList());
  }

  /** Text that is not ours, such as a line of a log. It is never translated. */
  public static Message verbatim(String text) {
    return of("{0}", text);
  }

  /** The items with commas between them. */
  public static Message list(List<Message> items) {
    return items.stream().reduce((list, next) -> of("{0}, {1}", list, next)).orElse(of(""));
  }

  /** In the reader's language. */
  public String text() {
    return in(Messages.language());
  }

  public String english() {
    return in(Language.EN);
  }

  private String in(Language language) {
    return PLACE
        .matcher(Messages.translation(template, language))
        .replaceAll(
            place -> {
              // A stored sentence has no values, and may quote a {0} that is not ours.
              int index = Integer.parseInt(place.group(1));
              Object value = index < values.size() ? values.get(index) : place.group();
              return Matcher.quoteReplacement(
                  value instanceof Message inner ? inner.in(language) : value.toString());
            });
  }

  @Override
  public String toString() {
    return text();
  }
}
