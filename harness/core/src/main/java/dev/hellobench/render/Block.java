package dev.hellobench.render;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A piece of a {@link Chapter}. An empty one is left out, so its composer need not check. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Block
    permits Block.Heading,
        Block.Paragraph,
        Block.Items,
        Block.Log,
        Block.Verdict,
        Block.Charts,
        Block.FlameGraph,
        Block.Folded,
        Block.Only,
        Grid {
  /** What that format shows of this block. */
  default Stream<Block> in(Format format) {
    return Stream.of(this);
  }

  /** A heading within a chapter. */
  record Heading(String text) implements Block {}

  /**
   * A paragraph.
   *
   * @param aside the page shows it in small print
   */
  record Paragraph(String text, boolean aside) implements Block {
    public static Paragraph of(String text) {
      return new Paragraph(text, false);
    }

    public static Paragraph aside(String text) {
      return new Paragraph(text, true);
    }

    @Override
    public Stream<Block> in(Format format) {
      return text.isEmpty() ? Stream.empty() : Stream.of(this);
    }
  }

  /** A list of sentences. */
  record Items(Style style, List<Item> items) implements Block {
    /** How the list stands out. */
    public enum Style {
      PLAIN,
      /** The main results. */
      LEAD,
      /** What not to trust. */
      DOUBTS
    }

    public Items {
      items = List.copyOf(items);
    }

    public static Items of(List<String> lines) {
      return of(Style.PLAIN, lines);
    }

    public static Items of(Style style, List<String> lines) {
      return new Items(style, lines.stream().map(Item::of).toList());
    }

    @Override
    public Stream<Block> in(Format format) {
      return items.isEmpty() ? Stream.empty() : Stream.of(this);
    }
  }

  /** Lines that another program wrote. */
  record Log(List<String> lines) implements Block {
    @Override
    public Stream<Block> in(Format format) {
      return lines.isEmpty() ? Stream.empty() : Stream.of(this);
    }
  }

  /**
   * A statement with its verdict.
   *
   * @param style its class in the page's style sheet
   */
  record Verdict(
      String style, String outcome, String text, List<Item> evidence, Optional<String> note)
      implements Block {}

  /**
   * Charts, which a terminal leaves out.
   *
   * @param filePrefix the start of the paths of their SVG files
   * @param subtitle says in an SVG file what was measured
   * @param conditions say there on what machine, so that the file can be shown without its report
   */
  record Charts(List<Chart> charts, String filePrefix, String subtitle, List<String> conditions)
      implements Block {
    @Override
    public Stream<Block> in(Format format) {
      // In Markdown, a single bar would take much room to say no more than its table.
      List<Chart> shown = new ArrayList<>(charts);
      if (format != Format.HTML) {
        shown.removeIf(chart -> chart instanceof Chart.Bars bars && bars.bars().size() == 1);
      }
      return format == Format.TERMINAL || shown.isEmpty()
          ? Stream.empty()
          : Stream.of(new Charts(shown, filePrefix, subtitle, conditions));
    }

    String fileOf(Chart chart) {
      return filePrefix + "-" + chart.key() + ".svg";
    }
  }

  /**
   * A flame graph, which only the page shows.
   *
   * @param style its server's place in the {@link Palette}
   * @param frames in the order of a walk through the tree, each as its depth, its samples and its
   *     place among the names. In a differential graph, its gain in samples follows, or 0 if that
   *     is not clear
   */
  record FlameGraph(
      String server, int style, String note, List<String> names, List<List<Long>> frames)
      implements Block {
    @Override
    public Stream<Block> in(Format format) {
      return format == Format.HTML ? Stream.of(this) : Stream.empty();
    }
  }

  /** Blocks that stay hidden until their summary is clicked. A terminal leaves them out. */
  record Folded(String summary, List<Block> blocks) implements Block {
    public static Folded of(String summary, Block... blocks) {
      return new Folded(summary, List.of(blocks));
    }

    @Override
    public Stream<Block> in(Format format) {
      List<Block> shown = blocks.stream().flatMap(block -> block.in(format)).toList();
      return format == Format.TERMINAL || shown.isEmpty()
          ? Stream.empty()
          : Stream.of(new Folded(summary, shown));
    }
  }

  /** Blocks that only some formats show. */
  record Only(Set<Format> formats, List<Block> blocks) implements Block {
    public static Only wide(Block... blocks) {
      return new Only(Format.WIDE, List.of(blocks));
    }

    public static Only of(Format format, Block... blocks) {
      return new Only(Set.of(format), List.of(blocks));
    }

    @Override
    public Stream<Block> in(Format format) {
      return formats.contains(format)
          ? blocks.stream().flatMap(block -> block.in(format))
          : Stream.empty();
    }
  }
}
