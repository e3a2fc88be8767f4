package dev.hellobench.importer.read;

import dev.hellobench.importer.read.jmeter.AggregateFinder;
import dev.hellobench.importer.read.jmeter.JtlFinder;
import dev.hellobench.importer.read.jmeter.SummariserFinder;
import dev.hellobench.importer.read.jmeter.XmlJtlFinder;
import dev.hellobench.measure.load.Line;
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

  public static FoundResults read(InputStream in, KeptLines kept) throws IOException {
    FoundResults results = new FoundResults(kept);
    JtlFinder samples = new JtlFinder(results, kept);
    XmlJtlFinder xml = new XmlJtlFinder(results, kept);
    List<Finder> finders =
        List.of(
            samples,
            new PrintedFinder(results),
            new SummariserFinder(results),
            new AggregateFinder(results),
            new JstatFinder(results, kept),
            new GcLogFinder(results, kept));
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
    results.finish();
    return results;
  }
}
