package dev.hellobench.render;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** The pieces of a Markdown page. */
public final class Markdown {
  private Markdown() {}

  /** The first line is the heading. All columns but that of the names are aligned to the right. */
  public static String table(List<List<String>> grid, int nameColumn) {
    return table(grid, nameColumn, 1);
  }

  /** With that many columns of names. */
  public static String table(List<List<String>> grid, int nameColumn, int names) {
    List<String> lines = new ArrayList<>();
    grid.forEach(cells -> lines.add("| " + String.join(" | ", cells) + " |"));
    lines.add(
        1,
        "|"
            + "--:|".repeat(nameColumn)
            + "---|".repeat(names)
            + "--:|".repeat(grid.get(0).size() - nameColumn - names));
    return String.join("\n", lines);
  }

  public static String bullets(List<String> lines) {
    return lines.stream().map(line -> "- " + escape(line)).collect(joining("\n"));
  }

  /** Names, descriptions and logs are other people's text, and must stay text. */
  public static String escape(String text) {
    return text.replaceAll("\\p{Cc}+", " ").replaceAll("[\\\\`*_\\[\\]<>|#&~]", "\\\\$0");
  }
}
