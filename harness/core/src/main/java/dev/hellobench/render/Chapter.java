package dev.hellobench.render;

import static dev.hellobench.text.Messages.tr;

import java.util.List;

/**
 * A part of a {@link Document}. It is left out if it has nothing to show.
 *
 * @param title may be empty
 */
public record Chapter(Kind kind, String title, List<Block> blocks) {
  /** The order of the chapters in Markdown and HTML. In a terminal it is the reverse. */
  public enum Kind {
    INTRODUCTION,
    FINDINGS,
    LEGEND,
    CLAIMS,
    OVERVIEW,
    SERIES,
    RESULTS,
    TOOLS,
    PROFILES,
    MODELS,
    CONDITIONS,
    OUTPUT
  }

  public Chapter {
    blocks = List.copyOf(blocks);
  }

  public static Chapter of(Kind kind, String title, Block... blocks) {
    return new Chapter(kind, title, List.of(blocks));
  }

  public static Chapter conditions(List<String> lines) {
    return of(Kind.CONDITIONS, tr("Conditions"), Block.Items.of(lines));
  }

  Chapter in(Format format) {
    return new Chapter(kind, title, blocks.stream().flatMap(block -> block.in(format)).toList());
  }
}
