package dev.hellobench.text;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/** A number as text, with any country's decimal mark and thousands separator. */
public record Numeral(String text) {
  private static final Pattern SPACE_BETWEEN_THOUSANDS =
      Pattern.compile("(?<=[0-9])[\\h'](?=[0-9]{3}(?![0-9]))");
  private static final Pattern WITH_POINT =
      Pattern.compile("(?=.*[0-9])([1-9][0-9]{0,2}(,[0-9]{3}){1,5}|[0-9]{0,18})(\\.[0-9]*)?");
  private static final Pattern WITH_COMMA =
      Pattern.compile("(?=.*[0-9])([1-9][0-9]{0,2}(\\.[0-9]{3}){1,5}|[0-9]{0,18})(,[0-9]+)?");
  private static final Pattern SCIENTIFIC =
      Pattern.compile("[0-9](?:[.,][0-9]+)?[eE](?:-[0-9]{1,2}|\\+?[01]?[0-9])");
  private static final Pattern AMBIGUOUS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");

  public Numeral {
    text =
        SPACE_BETWEEN_THOUSANDS
            .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).strip())
            .replaceAll("");
  }

  /** Whether the mark could be decimal or separate thousands, as in 1,234 and 1.234. */
  public boolean isAmbiguous() {
    return AMBIGUOUS.matcher(text).matches();
  }

  /** The decimal mark that its writer uses, if this number shows it. */
  Optional<Character> decimalMark() {
    if (isAmbiguous() || value().isEmpty() || !text.matches(".*[.,].*")) {
      return Optional.empty();
    }
    boolean isRepeated = text.indexOf(lastMark()) < text.lastIndexOf(lastMark());
    return Optional.of(isRepeated ? otherMark() : lastMark());
  }

  char lastMark() {
    return text.lastIndexOf(',') > text.lastIndexOf('.') ? ',' : '.';
  }

  char otherMark() {
    return lastMark() == ',' ? '.' : ',';
  }

  /** The value in a text that uses this decimal mark. */
  Optional<Double> value(char decimalMark) {
    if (!isAmbiguous()) {
      return value();
    }
    return lastMark() == decimalMark ? withDecimals() : whole().map(Long::doubleValue);
  }

  /** Empty if it is no number. Only a {@link NumberConvention} can read an ambiguous one. */
  public Optional<Double> value() {
    if (SCIENTIFIC.matcher(text).matches()) {
      return Optional.of(Double.valueOf(text.replace(',', '.')));
    }
    if (WITH_POINT.matcher(text).matches()) {
      return Optional.of(Double.valueOf(text.replace(",", "")));
    }
    return WITH_COMMA.matcher(text).matches()
        ? Optional.of(Double.valueOf(text.replace(".", "").replace(',', '.')))
        : Optional.empty();
  }

  /** For a figure that is printed with three decimals. */
  public Optional<Double> withDecimals() {
    return isAmbiguous() ? Optional.of(Double.valueOf(text.replace(',', '.'))) : value();
  }

  /** For a count, in which a mark can only separate thousands. */
  public Optional<Long> whole() {
    return isAmbiguous()
        ? Optional.of(Long.valueOf(text.replaceAll("[.,]", "")))
        : value().filter(value -> value == Math.rint(value)).map(Math::round);
  }
}
