package dev.hellobench.ingest;

import dev.hellobench.load.Line;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the outputs of all tools in a saved text, in one pass over it. */
public final class Importer {
  /** sb writes one of these for each request. */
  private static final Pattern PROGRESS = Pattern.compile("[0-9]++\\h++\\(RPS: [0-9.,]++\\)\\h*+");

  private Importer() {}

  public static Harvest read(InputStream in, KeptLines kept) throws IOException {
    Harvest harvest = new Harvest(kept);
    JtlFinder samples = new JtlFinder(harvest, kept);
    XmlJtlFinder xml = new XmlJtlFinder(harvest, kept);
    List<Finder> finders =
        List.of(
            samples,
            new PrintedFinder(harvest),
            new SummariserFinder(harvest),
            new AggregateFinder(harvest),
            new JstatFinder(harvest, kept));
    TextLines lines = new TextLines(in);
    for (Optional<Line> next = lines.next(); next.isPresent(); next = lines.next()) {
      Line line = next.get();
      if (!samples.takesAsItIs(line)
          && !PROGRESS.matcher(line.text()).matches()
          && !xml.reads(line, lines)) {
        SavedLine saved = SavedLine.of(line);
        finders.forEach(finder -> finder.see(saved));
      }
    }
    finders.forEach(Finder::finish);
    harvest.finish();
    return harvest;
  }
}
