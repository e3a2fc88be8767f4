package dev.hellobench.ingest;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.load.Jtl;
import dev.hellobench.load.Line;
import dev.hellobench.load.UnreadableOutputException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds JMeter's JTL files. A header begins a new one, and a fence ends one. */
final class JtlFinder implements Finder {
  private static final String XML_ROOT = "<testResults";
  private static final Pattern MARKUP_AT_AN_END =
      Pattern.compile("^\\h*+[^\\w\"|\\uFEFF]|[>`]\\h*$");

  private final Harvest harvest;
  private @Nullable Jtl open;
  private boolean isMarkedUp;
  private boolean isInXml;
  private String unchanged = "";

  JtlFinder(Harvest harvest) {
    this.harvest = harvest;
  }

  /** The quick way for the rows of a plain file, which no other finder then needs to see. */
  boolean takesAsItIs(Line line) {
    unchanged = line.text();
    if (isInXml) {
      isInXml = !unchanged.contains("</testResults") && !unchanged.startsWith("```");
      return true;
    }
    return open != null && !isMarkedUp && open.add(line);
  }

  @Override
  public void see(SavedLine line) {
    if (line.isFence()) {
      finish();
    } else if (line.cells().contains(XML_ROOT)) {
      isInXml = line.cells().strip().startsWith(XML_ROOT) && !line.cells().contains("</");
      harvest.refuse(
          line.number(),
          tr(
              "this JTL is XML, and only CSV is read. Run JMeter with"
                  + " -Jjmeter.save.saveservice.output_format=csv, or open the file in an Aggregate"
                  + " Report and save its table."));
    } else if (open == null || !open.add(line.asRow())) {
      Optional<Jtl> next = Jtl.startingWith(line.asRow());
      if (next.isPresent() && (open == null || next.get().hasHeader())) {
        finish();
        open = next.get();
        isMarkedUp = MARKUP_AT_AN_END.matcher(unchanged).find();
      } else if (open != null) {
        open.passOver(line.asRow());
      }
    }
  }

  @Override
  public void finish() {
    if (open != null) {
      try {
        harvest.add(open.recording());
      } catch (UnreadableOutputException e) {
        harvest.refuse(
            open.firstLine(),
            tr(
                "this JTL gives no result: {0}. Save it with JMeter's default columns, from a run"
                    + " that made requests.",
                trFinished(String.valueOf(e.getMessage()))));
      }
      open = null;
    }
  }
}
