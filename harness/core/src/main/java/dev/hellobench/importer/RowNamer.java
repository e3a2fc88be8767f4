package dev.hellobench.importer;

import dev.hellobench.importer.read.Recording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Names each result after its file: short enough for a table, and unlike any other. */
public final class RowNamer {
  private static final int LONGEST = 24;
  private static final String CUT = "...";

  private final Set<String> taken = new HashSet<>();

  /** The results of the next file, numbered after those before it. */
  public List<Imported> name(String file, List<Recording> recordings) {
    List<Imported> named = new ArrayList<>();
    for (Recording recording : recordings) {
      String line = recordings.size() > 1 ? ":" + recording.line() : "";
      String wanted = shortened(baseName(file), LONGEST - line.length()) + line;
      String name = wanted;
      for (int copy = 2; !taken.add(name); copy++) {
        name = wanted + " (" + copy + ")";
      }
      named.add(new Imported(taken.size(), name, file, recording));
    }
    return named;
  }

  static String baseName(String file) {
    return file.equals("-")
        ? "stdin"
        : file.replaceFirst("(?s).*[/\\\\]", "").replaceAll("\\p{Cc}", " ");
  }

  /** From the middle, since files of a series differ at either end. */
  private static String shortened(String name, int columns) {
    int[] letters = name.codePoints().toArray();
    // Chinese takes two columns for a character.
    int most = IntStream.of(letters).anyMatch(Character::isIdeographic) ? columns / 2 + 2 : columns;
    if (letters.length <= most) {
      return name;
    }
    int head = Math.max(1, (most - CUT.length()) / 2);
    int tail = Math.max(1, most - CUT.length() - head);
    return new String(letters, 0, head) + CUT + new String(letters, letters.length - tail, tail);
  }
}
