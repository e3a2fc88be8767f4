package dev.hellobench.render;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;

/** A short report that reads the same in a terminal and as Markdown. */
public final class Document {
  private final StringJoiner terminal = new StringJoiner("\n\n", "", "\n");
  private final StringJoiner markdown = new StringJoiner("\n\n", "", "\n");

  public Document heading(int level, String text) {
    return add("== " + plain(text) + " ==", "#".repeat(level) + " " + Markdown.escape(text));
  }

  public Document paragraph(String text) {
    return add(TerminalText.wrap(plain(text), ""), Markdown.escape(text));
  }

  public Document items(List<String> lines) {
    return lines.isEmpty()
        ? this
        : add(
            TerminalText.paragraphs(lines.stream().map(Document::plain).toList()),
            Markdown.bullets(lines));
  }

  /**
   * The first line is the heading, and the first column has the names. No cell is a user's text.
   */
  public Document table(List<List<String>> grid) {
    return add(TerminalGrid.align(grid, 0).replaceAll("(?m) +$", ""), Markdown.table(grid, 0));
  }

  /** Indented, so that no line can end the block. */
  public Document log(List<String> lines) {
    String block = lines.stream().map(line -> "    " + plain(line)).collect(joining("\n"));
    return lines.isEmpty() ? this : add(block, block);
  }

  public String terminal() {
    return terminal.toString();
  }

  public String markdown() {
    return markdown.toString();
  }

  /** Without control characters, which a terminal would obey and XML forbids. */
  public static String plain(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]+", " ");
  }

  private Document add(String forTerminal, String asMarkdown) {
    terminal.add(forTerminal);
    markdown.add(asMarkdown);
    return this;
  }
}
