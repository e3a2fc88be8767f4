package dev.hellobench.text;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a text has decimal points or decimal commas, which decides what 1.234 and 1,234
 * mean. The caller passes it every number. If one of them {@link #ambiguous is ambiguous}, the text
 * is read again after {@link #settle}.
 */
public final class NumberConvention {
  /** A number, and its line. */
  public record Cell(Numeral numeral, int line) {}

  /** The two readings are a factor of 1000 apart, so a rough estimate tells them apart. */
  private static final double NEAR = 10;

  private final Set<Character> proven = new HashSet<>();

  /** The marks that a tool's format suggests. A spreadsheet may have changed that format. */
  private final Set<Character> likely = new HashSet<>();

  private @Nullable Character decimalMark;
  private @Nullable Cell ambiguous;

  /** Any number: 10,5 and 1.234.567 have only one reading. */
  public void see(Numeral numeral) {
    numeral.decimalMark().ifPresent(proven::add);
  }

  private void see(Numeral numeral, Set<Character> marks, char markIfAmbiguous) {
    see(numeral);
    if (numeral.isAmbiguous()) {
      marks.add(markIfAmbiguous);
    }
  }

  /** A count. 12.345 can only have a thousands separator, while 12.000 may also be twelve. */
  public void seeCount(Numeral numeral) {
    if (numeral.text().endsWith("000")) {
      expectWhole(numeral);
    } else {
      seeAtLeast(numeral, 1000);
    }
  }

  /** A figure that the tool prints without decimals. */
  public void expectWhole(Numeral numeral) {
    see(numeral, likely, numeral.otherMark());
  }

  /** A figure that the tool prints with three decimals. */
  public void expectDecimals(Numeral numeral) {
    see(numeral, likely, numeral.lastMark());
  }

  public void seePercentage(Numeral numeral) {
    see(numeral, proven, numeral.lastMark());
  }

  /** A figure that cannot be less than another, as a maximum cannot be less than the mean. */
  public void seeAtLeast(Numeral numeral, double least) {
    see(numeral);
    if (numeral.isAmbiguous() && numeral.withDecimals().orElseThrow() < least) {
      proven.add(numeral.otherMark());
    }
  }

  /** A figure that also follows from others, as a rate does from a count and a time. */
  public void seeNear(Numeral numeral, double expected) {
    if (numeral.isAmbiguous()) {
      for (char mark : new char[] {'.', ','}) {
        double ratio = numeral.value(mark).orElseThrow() / expected;
        if (ratio > 1 / NEAR && ratio < NEAR) {
          proven.add(mark);
        }
      }
    }
  }

  /** Adds the marks that were found in a part of this text. */
  public void learnFrom(NumberConvention part) {
    proven.addAll(part.proven.isEmpty() ? part.likely : part.proven);
  }

  /** Until the convention is settled, the value of an ambiguous number is only provisional. */
  public Optional<Double> value(Numeral numeral, int line) {
    see(numeral);
    if (decimalMark != null) {
      return numeral.value(decimalMark);
    }
    if (ambiguous == null && numeral.isAmbiguous()) {
      ambiguous = new Cell(numeral, line);
    }
    return numeral.value();
  }

  /** The first number that was given a provisional value. */
  public Optional<Cell> ambiguous() {
    return Optional.ofNullable(ambiguous);
  }

  /** Whether some numbers suggest decimal points and others decimal commas. */
  public boolean isMixed() {
    Set<Character> all = new HashSet<>(proven);
    all.addAll(likely);
    return all.size() > 1;
  }

  /**
   * Decides the decimal mark, and returns false if it cannot. The output's own numbers count first,
   * because one file may have both wrk's points and a German JMeter's commas.
   *
   * @param file the marks of all outputs in the file, including this one
   */
  public boolean settle(NumberConvention file) {
    Set<Character> marks = proven.isEmpty() ? file.proven : proven;
    decimalMark = marks.size() == 1 ? marks.iterator().next() : null;
    return decimalMark != null;
  }
}
