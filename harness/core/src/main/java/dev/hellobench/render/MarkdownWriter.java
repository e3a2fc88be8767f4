package dev.hellobench.render;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes a document as Markdown, for reading on GitHub or pasting into homework. */
final class MarkdownWriter {
  private MarkdownWriter() {}

  static String write(String title, List<Chapter> chapters) {
    StringJoiner text = new StringJoiner("\n\n", "", "\n");
    if (!title.isEmpty()) {
      text.add("# " + escape(title));
    }
    for (Chapter chapter : chapters) {
      if (!chapter.title().isEmpty()) {
        text.add("## " + escape(chapter.title()));
      }
      chapter.blocks().forEach(block -> text.add(write(block)));
    }
    return text.toString();
  }

  static Map<String, String> chartFiles(List<Chapter> chapters) {
    Map<String, String> files = new LinkedHashMap<>();
    for (Block block : chapters.stream().flatMap(chapter -> chapter.blocks().stream()).toList()) {
      if (block instanceof Block.Charts charts) {
        for (Chart chart : charts.charts()) {
          files.put(charts.fileOf(chart), SvgChart.render(chart, charts.subtitle()));
        }
      }
    }
    return files;
  }

  private static String write(Block block) {
    if (block instanceof Block.Heading heading) {
      return caption(heading.text()).strip();
    }
    if (block instanceof Block.Paragraph paragraph) {
      return escape(paragraph.text());
    }
    if (block instanceof Block.Items items) {
      return caption(items.style() == Block.Items.Style.DOUBTS ? tr("What not to trust") : "")
          + bullets(items.lines());
    }
    if (block instanceof Block.Log log) {
      // Indented, so that no line can end the block.
      return log.lines().stream().map(line -> "    " + Document.plain(line)).collect(joining("\n"));
    }
    if (block instanceof Block.Verdict verdict) {
      return tr("**{0}:** {1}", escape(verdict.outcome()), escape(verdict.text()))
          + "\n\n"
          + bullets(verdict.evidence())
          + verdict.note().map(note -> "\n\n" + tr("Note: {0}", escape(note))).orElse("");
    }
    if (block instanceof Block.Charts charts) {
      return charts.charts().stream()
          .map(chart -> "![" + escape(chart.title()) + "](" + charts.fileOf(chart) + ")")
          .collect(joining("\n\n"));
    }
    if (block instanceof Grid grid) {
      return caption(grid.caption()) + table(grid);
    }
    throw new IllegalArgumentException(block.getClass().getName());
  }

  private static String caption(String text) {
    return text.isEmpty() ? "" : "**" + escape(text) + "**\n\n";
  }

  private static String table(Grid grid) {
    List<String> lines = new ArrayList<>();
    grid.cells(MarkdownWriter::escape)
        .forEach(cells -> lines.add("| " + String.join(" | ", cells) + " |"));
    lines.add(
        1,
        grid.headers().stream()
            .map(header -> header.names() ? "---|" : "--:|")
            .collect(joining("", "|", "")));
    return String.join("\n", lines);
  }

  private static String bullets(List<String> lines) {
    return lines.stream().map(line -> "- " + escape(line)).collect(joining("\n"));
  }

  /** Names, descriptions and logs are other people's text, and must stay text. */
  private static String escape(String text) {
    return Document.plain(text).replaceAll("[\\\\`*_\\[\\]<>|#&~]", "\\\\$0");
  }
}
