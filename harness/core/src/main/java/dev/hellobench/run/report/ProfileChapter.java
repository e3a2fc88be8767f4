package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Format;
import dev.hellobench.render.Palette;
import dev.hellobench.results.Row;
import dev.hellobench.run.store.Profile;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The flame graphs of a run's servers, in the order of the suite. */
record ProfileChapter(Summary summary, Palette palette, List<Profile> profiles) {
  private static final int FEW_SAMPLES = 200;

  // Narrower than a pixel or two, even on a wide screen.
  private static final double LEAST_SHARE = 0.001;

  private record Stack(List<String> frames, long samples) {}

  Chapter chapter() {
    List<Block> blocks = new ArrayList<>();
    for (ServerSpec server : summary.record().plan().servers()) {
      profiles.stream()
          .filter(profile -> profile.trial().server().equals(server.name()))
          .map(this::graph)
          .forEach(blocks::add);
    }
    if (!blocks.isEmpty()) {
      blocks.add(0, Block.Only.of(Format.HTML, Block.Paragraph.aside(howToRead())));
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

  private Block graph(Profile profile) {
    String server = profile.trial().server();
    return new Block.FlameGraph(
        server,
        palette.styleOf(server),
        Messages.sentences(notes(profile)),
        profile.samples() == 0 ? List.of() : frames(profile));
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

  private static List<List<Object>> frames(Profile profile) {
    List<Stack> stacks = new ArrayList<>();
    profile
        .stacks()
        .forEach((stack, samples) -> stacks.add(new Stack(List.of(stack.split(";", -1)), samples)));
    List<List<Object>> frames = new ArrayList<>();
    walk(tr("all samples"), stacks, 0, LEAST_SHARE * profile.samples(), frames);
    return frames;
  }

  /** Adds a frame as its depth, samples and name, and after it all that it called. */
  private static void walk(
      String name, List<Stack> stacks, int depth, double least, List<List<Object>> frames) {
    long samples = stacks.stream().mapToLong(Stack::samples).sum();
    if (samples >= least) {
      frames.add(List.of(depth, samples, name));
      stacks.stream()
          .filter(stack -> stack.frames().size() > depth)
          .collect(groupingBy(stack -> stack.frames().get(depth), TreeMap::new, toList()))
          .forEach((call, within) -> walk(call, within, depth + 1, least, frames));
    }
  }
}
