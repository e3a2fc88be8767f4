package dev.hellobench.importer.read;

import dev.hellobench.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the reports of unsupported tools, so that their lines are not read as wrk's. */
final class OtherToolFinder {
  private static final int MOST_LINES_OF_A_REPORT = 40;

  /**
   * A load tool that import does not support. Its report has lines that look like wrk's.
   *
   * @param uniqueLine a line that only this tool prints
   * @param likeWrk the beginnings of the lines that wrk prints too
   * @param end its last line that could be mistaken for wrk's
   */
  record OtherTool(String name, Pattern uniqueLine, Pattern likeWrk, Pattern end) {
    private static final String RATE = "Requests/sec:";
    private static final String SLOWEST =
        "Slowest:\\h*(?:[0-9][0-9.,]*+|NaN)\\h*(?:sec|[mμun]?s\\b)";
    private static final Pattern SUCCESS_RATE = Pattern.compile("Success rate:\\h*[0-9N]");
    private static final OtherTool HEY = of("hey", SLOWEST, RATE, RATE);
    private static final OtherTool OHA = of("oha", SLOWEST, RATE, RATE);

    static final OtherTool AUTOCANNON =
        of(
            "autocannon",
            "\\bStat[\\h│]++(?:2[.,]5%[\\h│]++50%|1%[\\h│]++2[.,]5%|Avg\\h++Stdev)"
                + "|Req/Bytes counts sampled|[0-9]k requests in\\h+[0-9]",
            "Latency|\\S+\\h+requests in",
            "requests in");

    private static final List<OtherTool> ALL =
        List.of(
            HEY,
            // Where wrk prints two decimals, these print four.
            of("hey/oha", RATE + "\\h*[0-9]++[.,][0-9]{4}(?![0-9])", RATE, RATE),
            of(
                "bombardier",
                "Bombarding \\S+ (?:for|with) [0-9]|Statistics\\h+Avg\\h+Stdev"
                    + "|Reqs/sec\\h+[0-9][0-9.,]*+\\h+[0-9]|1xx - [0-9]+, 2xx - ",
                "Latency",
                "1xx - "),
            AUTOCANNON);

    private static OtherTool of(String name, String uniqueLine, String likeWrk, String end) {
      return new OtherTool(
          name, Pattern.compile(uniqueLine), Pattern.compile(likeWrk), Pattern.compile(end));
    }

    /**
     * The tool that this line identifies.
     *
     * @param before the two lines above it. Only a success rate there tells oha's report from hey's
     */
    static Optional<OtherTool> of(String line, String before) {
      return ALL.stream()
          .filter(tool -> tool.uniqueLine.matcher(line).find())
          .findFirst()
          .map(tool -> tool.equals(HEY) && SUCCESS_RATE.matcher(before + line).find() ? OHA : tool);
    }
  }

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
