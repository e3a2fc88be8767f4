package dev.hellobench.importer.read.jmeter;

import dev.hellobench.measure.load.jmeter.JtlSample;
import dev.hellobench.secret.Masking;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Writes a JTL again, with only the columns that were read: no URL, header, cookie or body. */
final class JtlCopy {
  static final String HEADER =
      "timeStamp,elapsed,label,responseCode,responseMessage,success,allThreads";

  private static final int MOST_REMEMBERED = 1000;

  // The same few labels and codes repeat, and masking each would take most of the time.
  private final Map<String, String> written = new HashMap<>();
  private final boolean hasHeader;
  private @Nullable JtlSample previous;
  private String afterTimes = "";

  /** Without a header, the cells of CSV have to stay in JMeter's usual places. */
  JtlCopy(boolean hasHeader) {
    this.hasHeader = hasHeader;
  }

  String csv(JtlSample sample) {
    if (previous == null || !sample.differsOnlyInTimesFrom(previous)) {
      previous = sample;
      afterTimes = afterTimes(sample);
    }
    return sample.startMillis() < 0
        ? "," + sample.elapsedMillis() + afterTimes
        : sample.startMillis() + "," + sample.elapsedMillis() + afterTimes;
  }

  private String afterTimes(JtlSample sample) {
    return ","
        + text(sample.label(), StringEscapeUtils::escapeCsv)
        + ","
        + text(sample.code(), StringEscapeUtils::escapeCsv)
        + ","
        + sample.messageAsRead()
        + (hasHeader
            ? "," + sample.success() + "," + known(sample.threads())
            : ",,," + sample.success());
  }

  String xml(JtlSample sample) {
    return "<sample"
        + attribute("ts", known(sample.startMillis()))
        + attribute("t", known(sample.elapsedMillis()))
        + attribute("lb", text(sample.label(), StringEscapeUtils::escapeXml10))
        + attribute("rc", text(sample.code(), StringEscapeUtils::escapeXml10))
        + attribute("rm", sample.messageAsRead())
        + attribute("s", Boolean.toString(sample.success()))
        + attribute("na", known(sample.threads()))
        + "/>";
  }

  private static String attribute(String name, String value) {
    return value.isEmpty() ? "" : " " + name + "=\"" + value + "\"";
  }

  private static String known(long number) {
    return number < 0 ? "" : Long.toString(number);
  }

  private String text(String cell, UnaryOperator<String> escape) {
    if (written.size() > MOST_REMEMBERED) {
      written.clear();
    }
    return written.computeIfAbsent(
        cell, any -> escape.apply(Masking.text(cell.replaceAll("\\R", " "))));
  }
}
