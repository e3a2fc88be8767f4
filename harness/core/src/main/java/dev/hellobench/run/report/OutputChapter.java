package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Format;
import dev.hellobench.results.Row;
import dev.hellobench.results.store.RawFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/**
 * For each row, the exact commands and what the load tool printed. The page has these in its rows.
 */
record OutputChapter(Summary summary, Map<Trial, List<RawFile>> files) {
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^# (?:On \\S+: )?(Start the server|Measure)\\b.*\\R((?:[^#].*\\R?)+)");

  private static final int MOST_LINES = 60;

  Chapter chapter() {
    Titles titles = new Titles(summary.record().plan());
    List<Block> blocks = new ArrayList<>();
    for (Row row : summary.rows()) {
      // A failed row is shown by the round that failed.
      row.firstWith(row.status())
          .map(TrialResult::trial)
          .ifPresent(
              trial ->
                  blocks.add(
                      folded(tr("{0} ({1})", row.server(), titles.of(row.workload())), trial)));
    }
    return Chapter.of(
        Chapter.Kind.OUTPUT,
        tr("Commands and output"),
        new Block.Only(Set.of(Format.MARKDOWN), blocks));
  }

  private Block folded(String title, Trial trial) {
    List<RawFile> own = files.getOrDefault(trial, List.of());
    String tool = trial.workload().tool();
    List<String> commands =
        named(own, "commands.txt")
            .flatMap(text -> COMMAND.matcher(text).results())
            .flatMap(found -> found.group(2).lines())
            .distinct()
            .toList();
    List<String> output =
        named(own, tool + ".txt")
            .flatMap(text -> tool.equals(Workload.BUILT_IN_TOOL) ? linesOfJson(text) : text.lines())
            .toList();
    if (commands.isEmpty()) {
      return Block.Folded.of(title);
    }
    return Block.Folded.of(
        title,
        Block.Paragraph.of(
            tr("Round {0}. All its files are in {1}.", trial.round(), trial.folder())),
        new Block.Log(commands),
        Block.Paragraph.of(output.isEmpty() ? "" : tr("{0} printed:", tool)),
        new Block.Log(output.subList(Math.max(0, output.size() - MOST_LINES), output.size())));
  }

  private static Stream<String> named(List<RawFile> files, String name) {
    return files.stream()
        .filter(file -> file.name().equals(name))
        .map(file -> file.start() + (file.bytesLeftOut() > 0 ? "..." : "") + file.end());
  }

  /** The generator prints one long line, most of which is its encoded histograms. */
  private static Stream<String> linesOfJson(String text) {
    String figures = text.strip().replaceFirst("(?s)(\"histogram\":).*", "$1 ...}");
    return WordUtils.wrap(figures.replace(",\"", ", \""), 90, "\n", false).lines();
  }
}
