package dev.hellobench.measure.load.tools;

import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.NumberConvention;
import dev.hellobench.text.Numeral;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A tool's printed report, searched by patterns whose first group is a number. It shows each number
 * to the text's convention.
 */
public final class PrintedReport {
  private static final String SPACED = "[0-9]{1,3}(?:[' ][0-9]{3}){1,5}(?![0-9])(?:[.,][0-9]+)?";

  /** The tools print no thousands separators, but those who quote them add some. */
  public static final String NUMBER = "(" + SPACED + "|[0-9]{1,15}(?:[.,][0-9]+){0,6})";

  public static final String COUNT =
      "([0-9]{1,3}(?:[,.' ][0-9]{3}){1,4}|[0-9]{1,15})(?![.,]?[0-9])";

  /** A number with a unit or a percent sign, so that an address or a version does not match. */
  private static final String FIGURE =
      "(?<![^\\s(])" + NUMBER + "(?:\\h?(?:[KMG]?B|k|[uμm]s)\\b|\\h\\[|%\\))";

  private final String text;
  private final List<Line> lines;
  private final NumberConvention numbers;

  PrintedReport(String text) {
    this.text = text;
    this.lines = List.of();
    this.numbers = new NumberConvention();
  }

  /** Of these lines of a longer text. */
  public PrintedReport(List<Line> lines, NumberConvention numbers) {
    this.text = lines.stream().map(Line::text).collect(joining("\n"));
    this.lines = List.copyOf(lines);
    this.numbers = numbers;
    findAll(FIGURE).forEach(figure -> numbers.see(new Numeral(figure.group(1))));
  }

  public Optional<MatchResult> find(String pattern) {
    return findAll(pattern).findFirst();
  }

  public boolean has(String pattern) {
    return find(pattern).isPresent();
  }

  Stream<MatchResult> findAll(String pattern) {
    return Pattern.compile(pattern, Pattern.MULTILINE).matcher(text).results();
  }

  /** A figure that the tool prints with two decimals at most. */
  public Optional<Double> number(String pattern) {
    return find(pattern).flatMap(this::number);
  }

  Optional<Double> number(MatchResult match) {
    return numbers.value(new Numeral(match.group(1)), lineOf(match));
  }

  /** A figure that the tool prints with three decimals. */
  public Optional<Double> fineNumber(String pattern) {
    Optional<Numeral> found = find(pattern).map(match -> new Numeral(match.group(1)));
    found.ifPresent(numbers::expectDecimals);
    return found.flatMap(Numeral::withDecimals);
  }

  /** For the counters that a tool prints only when they are not zero. */
  long countOrZero(String pattern) {
    return count(pattern).orElse(0L);
  }

  public Optional<Long> count(String pattern) {
    return find(pattern).flatMap(match -> count(match, 1));
  }

  Optional<Long> count(MatchResult match, int group) {
    Numeral numeral = new Numeral(match.group(group));
    numbers.seeCount(numeral);
    return numeral.whole();
  }

  /** The rough value of the rate after that label helps to find the decimal mark. */
  public void expectRate(String label, double roughly) {
    find(label + "\\h*" + NUMBER)
        .ifPresent(match -> numbers.seeNear(new Numeral(match.group(1)), roughly));
  }

  public int lineOf(MatchResult match) {
    int index = (int) text.chars().limit(match.start()).filter(each -> each == '\n').count();
    return lines.isEmpty() ? index + 1 : lines.get(index).number();
  }

  public int firstLine() {
    return lines.get(0).number();
  }

  public int lastLine() {
    return lines.get(lines.size() - 1).number();
  }

  static <T> T require(Optional<T> value, String line) throws UnreadableOutputException {
    return value.orElseThrow(() -> new UnreadableOutputException("it has no '{0}' line", line));
  }

  /** The seconds of a match whose three groups are hours, minutes and seconds. */
  public static double clockSeconds(MatchResult time) {
    int minutes = 60 * Integer.parseInt(time.group(1)) + Integer.parseInt(time.group(2));
    return 60.0 * minutes + Double.parseDouble(time.group(3).replace(',', '.'));
  }
}
