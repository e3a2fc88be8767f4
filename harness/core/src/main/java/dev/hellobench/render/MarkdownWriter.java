package dev.hellobench.render;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a document as Markdown, for reading on GitHub or pasting into homework. */
final class MarkdownWriter {
  private static final Pattern ENDS_A_LINK = Pattern.compile("[\\p{Cntrl} ()<>\\\\]");

  /** By the title of a chapter, the anchor that GitHub gives its heading. */
  private final Map<String, String> anchors = new HashMap<>();

  private MarkdownWriter(List<Chapter> chapters) {
    Map<String, Integer> uses = new HashMap<>();
    for (Chapter chapter : chapters) {
      String name =
          Document.plain(chapter.title())
              .strip()
              .toLowerCase(Locale.ROOT)
              .replaceAll("[^\\p{L}\\p{M}\\p{Nd}_ -]", "")
              .replace(' ', '-');
      int earlier = uses.merge(name, 1, Integer::sum) - 1;
      anchors.putIfAbsent(chapter.title(), "#" + name + (earlier == 0 ? "" : "-" + earlier));
    }
  }

  static String write(String title, List<Chapter> chapters) {
    MarkdownWriter writer = new MarkdownWriter(chapters);
    StringJoiner text = new StringJoiner("\n\n", "", "\n");
    if (!title.isEmpty()) {
      text.add("# " + escape(title));
    }
    for (Chapter chapter : chapters) {
      if (!chapter.title().isEmpty()) {
        text.add("## " + escape(chapter.title()));
      }
      chapter.blocks().forEach(block -> text.add(writer.write(block)));
    }
    return text.toString();
  }

  static Map<String, String> chartFiles(List<Chapter> chapters) {
    Map<String, String> files = new LinkedHashMap<>();
    for (Block block :
        chapters.stream()
            .flatMap(chapter -> chapter.blocks().stream())
            .flatMap(MarkdownWriter::unfolded)
            .toList()) {
      if (block instanceof Block.Charts charts) {
        for (Chart chart : charts.charts()) {
          files.put(
              charts.fileOf(chart), SvgChart.render(chart, charts.subtitle(), charts.conditions()));
        }
      }
    }
    return files;
  }

  private static Stream<Block> unfolded(Block block) {
    return block instanceof Block.Folded folded
        ? folded.blocks().stream().flatMap(MarkdownWriter::unfolded)
        : Stream.of(block);
  }

  private String write(Block block) {
    if (block instanceof Block.Heading heading) {
      return caption(heading.text()).strip();
    }
    if (block instanceof Block.Paragraph paragraph) {
      return escape(paragraph.text());
    }
    if (block instanceof Block.Items items) {
      return caption(items.style() == Block.Items.Style.DOUBTS ? tr("What not to trust") : "")
          + bullets(items.items());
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
    if (block instanceof Block.Folded folded) {
      // GitHub reads a summary as HTML, and Markdown again after an empty line.
      String summary =
          Document.plain(folded.summary())
              .replace("&", "&amp;")
              .replace("<", "&lt;")
              .replace(">", "&gt;");
      return folded.blocks().stream()
          .map(this::write)
          .collect(
              joining("\n\n", "<details><summary>" + summary + "</summary>\n\n", "\n\n</details>"));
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

  private String bullets(List<Item> items) {
    return items.stream()
        .map(item -> "- " + escape(item.text()) + links(item))
        .collect(joining("\n"));
  }

  private String links(Item item) {
    StringJoiner links = new StringJoiner(" · ", " ", "").setEmptyValue("");
    for (Link link : item.links()) {
      String address = link.toChapter() ? anchors.get(link.target()) : address(link.target());
      if (address != null) {
        links.add("[" + escape(link.label()) + "](" + address + ")");
      }
    }
    return links.toString();
  }

  /** Without the characters that would end a link. */
  private static String address(String target) {
    return ENDS_A_LINK
        .matcher(target)
        .replaceAll(found -> String.format(Locale.ROOT, "%%%02X", (int) found.group().charAt(0)));
  }

  /** Names, descriptions and logs are other people's text, and must stay text. */
  private static String escape(String text) {
    return Document.plain(text).replaceAll("[\\\\`*_\\[\\]<>|#&~]", "\\\\$0");
  }
}
