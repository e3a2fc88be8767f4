package dev.hellobench.importer.read;

import dev.hellobench.text.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the reports of unsupported tools, so that their lines are not read as wrk's. */
final class OtherToolFinder {
  private static final int MOST_LINES_OF_A_REPORT = 40;

  private final FoundResults results;
  private @Nullable OtherTool open;
  private int lastLine;
  private boolean isAtEnd;
  private String previous = "";
  private String beforePrevious = "";

  OtherToolFinder(FoundResults results) {
    this.results = results;
  }

  /** The tool, if one of its reports begins in this line. */
  Optional<OtherTool> see(String text, int line) {
    if (isAtEnd || line > lastLine) {
      open = null;
    }
    Optional<OtherTool> begun =
        OtherTool.of(text, beforePrevious + "\n" + previous + "\n")
            .filter(tool -> open == null || !open.end().pattern().equals(tool.end().pattern()));
    if (begun.isPresent()) {
      open = begun.get();
      lastLine = line + MOST_LINES_OF_A_REPORT;
      results.refuse(
          line,
          Message.of(
              "this is the output of {0}, which import does not read. Measure the server with"
                  + " 'hellobench load', or import the output of wrk, ab, sb or JMeter.",
              open.name()));
    }
    isAtEnd = open != null && open.end().matcher(text).find();
    beforePrevious = previous;
    previous = text;
    return begun;
  }

  /** Whether this part of the line belongs to such a report. Any other known line ends it. */
  boolean claims(String part) {
    if (open != null && !open.likeWrk().matcher(part).lookingAt()) {
      open = null;
    }
    return open != null;
  }
}
