package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Column;
import dev.hellobench.render.Format;
import dev.hellobench.render.Grid;
import dev.hellobench.render.Palette;
import dev.hellobench.report.CallStacks;
import dev.hellobench.results.Row;
import dev.hellobench.run.store.Profile;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The flame graphs of a run's servers, in the order of the suite. */
record ProfileChapter(Summary summary, Palette palette, List<Profile> profiles) {
  private static final int FEW_SAMPLES = 200;

  private static final int METHODS_ON_PAGE = 10;
  private static final int METHODS_IN_MARKDOWN = 5;

  Chapter chapter() {
    List<Block> blocks = new ArrayList<>();
    for (ServerSpec server : summary.record().plan().servers()) {
      profiles.stream()
          .filter(profile -> profile.trial().server().equals(server.name()))
          .flatMap(this::blocks)
          .forEach(blocks::add);
    }
    if (!blocks.isEmpty()) {
      blocks.add(0, Block.Only.of(Format.HTML, Block.Paragraph.aside(howToRead())));
      blocks.add(
          1,
          Block.Only.of(
              Format.MARKDOWN,
              Block.Paragraph.of(tr("The graphs are in report.html. They show only Java code."))));
      blocks.add(
          2,
          Block.Only.wide(
              Block.Paragraph.aside(
                  tr(
                      "'self' is the share of the samples in which a method was running itself."
                          + " 'total' also counts the methods that it called."))));
    }
    return new Chapter(Chapter.Kind.PROFILES, tr("Flame graphs"), blocks);
  }

  private static String howToRead() {
    return Messages.sentences(
        List.of(
            tr(
                "Each is from a trial of its own. A box is a method, as wide as its share of the"
                    + " samples, with what it called below it. They show Java code alone: not the"
                    + " kernel, native code, the collector or the compiler."),
            tr("Click a box to zoom in, and the top one to go back.")));
  }

  private Stream<Block> blocks(Profile profile) {
    String server = profile.trial().server();
    String note = Messages.sentences(notes(profile));
    CallStacks stacks = new CallStacks(profile.stacks());
    return Stream.of(
        stacks.flameGraph(server, palette.styleOf(server), note),
        Block.Only.of(
            Format.HTML,
            table(tr("Top methods of {0}", server), stacks.topMethods(METHODS_ON_PAGE))),
        Block.Only.of(
            Format.MARKDOWN,
            new Block.Heading(tr("Top methods of {0}", server)),
            Block.Paragraph.of(note),
            table("", stacks.topMethods(METHODS_IN_MARKDOWN))));
  }

  private static Grid table(String caption, List<CallStacks.Method> methods) {
    return Grid.of(
        caption,
        methods,
        List.of(
            Column.names(tr("method"), CallStacks.Method::name),
            Column.of(tr("self %"), method -> Numbers.forPeople(method.selfPercent())),
            Column.of(tr("total %"), method -> Numbers.forPeople(method.totalPercent()))));
  }

  private List<String> notes(Profile profile) {
    Trial trial = profile.trial();
    List<String> notes = new ArrayList<>();
    for (Row row : summary.rows()) {
      if (row.workload().equals(trial.workload()) && row.server().equals(trial.server())) {
        String title = new Titles(summary.record().plan()).of(row.workload());
        notes.add(
            tr("Samples: {0}, under {1}.", Numbers.forPeople((double) profile.samples()), title));
        row.kernelShare().map(ProfileChapter::kernelShare).ifPresent(notes::add);
      }
    }
    profile.failure().ifPresent(reason -> notes.add(tr("This trial failed: {0}", reason)));
    if (profile.failure().isEmpty() && profile.samples() < FEW_SAMPLES) {
      notes.add(tr("So few samples show only the largest parts. Give a longer --duration."));
    }
    return notes;
  }

  private static String kernelShare(double share) {
    long kernel = Math.round(100 * share);
    return tr(
        "Without the recorder, {0}% of its CPU time was in the kernel and {1}% in user code.",
        kernel, 100 - kernel);
  }
}
