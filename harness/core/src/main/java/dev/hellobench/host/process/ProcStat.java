package dev.hellobench.host.process;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of Linux's {@code /proc/PID/stat}.
 *
 * @param ofChildren the time of those that have ended, and that it has waited for
 */
public record ProcStat(long pid, long parent, Times own, Times ofChildren, int threads) {
  public static final long MILLIS_PER_TICK = 10;

  private static final Pattern LINE =
      Pattern.compile("(?m)^([0-9]+) \\(.*\\) (\\S(?: -?[0-9]+){17}).*");
  // The places, counted from the field after the program's name.
  private static final int PARENT = 1;
  private static final int OWN_TICKS = 11;
  private static final int CHILDRENS_TICKS = 13;
  private static final int THREADS = 17;

  /** CPU time. */
  public record Times(long userMillis, long kernelMillis) {
    public long millis() {
      return userMillis + kernelMillis;
    }
  }

  /** One for each such line in the text. */
  public static List<ProcStat> parse(String text) {
    return LINE.matcher(text)
        .results()
        .map(
            line -> {
              String[] fields = line.group(2).split(" ", -1);
              return new ProcStat(
                  Long.parseLong(line.group(1)),
                  Long.parseLong(fields[PARENT]),
                  times(fields, OWN_TICKS),
                  times(fields, CHILDRENS_TICKS),
                  Integer.parseInt(fields[THREADS]));
            })
        .toList();
  }

  private static Times times(String[] fields, int first) {
    return new Times(
        Long.parseLong(fields[first]) * MILLIS_PER_TICK,
        Long.parseLong(fields[first + 1]) * MILLIS_PER_TICK);
  }
}
