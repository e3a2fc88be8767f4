package dev.hellobench.render;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes a document for a terminal. Its English is ASCII, and its Chinese fits code page 936. */
final class TerminalWriter {
  private TerminalWriter() {}

  static String write(List<Chapter> chapters) {
    StringJoiner text = new StringJoiner("\n\n", "", "\n").setEmptyValue("");
    for (Chapter chapter : chapters) {
      if (!chapter.title().isEmpty()) {
        text.add("== " + escape(chapter.title()) + " ==");
      }
      chapter.blocks().forEach(block -> text.add(write(block)));
    }
    return text.toString();
  }

  private static String write(Block block) {
    if (block instanceof Block.Heading heading) {
      return wrap(heading.text(), "");
    }
    if (block instanceof Block.Paragraph paragraph) {
      return wrap(paragraph.text(), "");
    }
    if (block instanceof Block.Items items) {
      return items.items().stream().map(item -> wrap(item.text(), "  ")).collect(joining("\n"));
    }
    if (block instanceof Block.Log log) {
      return log.lines().stream().map(line -> "    " + Document.plain(line)).collect(joining("\n"));
    }
    if (block instanceof Block.Verdict verdict) {
      return write(verdict);
    }
    if (block instanceof Grid grid) {
      return (grid.caption().isEmpty() ? "" : wrap(grid.caption(), "") + "\n")
          + new TerminalGrid(grid, grid.cells(TerminalWriter::escape)).text();
    }
    throw new IllegalArgumentException(block.getClass().getName());
  }

  private static String write(Block.Verdict verdict) {
    String head = tr("{0}: {1}", verdict.outcome().toUpperCase(Locale.ROOT), verdict.text());
    StringJoiner lines = new StringJoiner("\n").add(wrap(head, "  "));
    verdict.evidence().forEach(item -> lines.add("  " + wrap(item.text(), "    ")));
    verdict.note().ifPresent(note -> lines.add("  " + wrap(tr("Note: {0}", note), "    ")));
    return lines.toString();
  }

  private static String wrap(String text, String indent) {
    return TerminalText.wrap(escape(text), indent);
  }

  private static String escape(String text) {
    return Document.plain(text).replace("≥", ">=").replace("µs", "us");
  }
}
