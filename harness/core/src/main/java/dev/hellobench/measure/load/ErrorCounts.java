package dev.hellobench.measure.load;

import static java.util.stream.Collectors.joining;

import java.util.Map;

/** Counts of errors in English. The number comes first, or it would read as a status code. */
public final class ErrorCounts {
  private ErrorCounts() {}

  /** For example: 604 with a wrong status, 3 with a timeout. */
  public static String of(Map<String, Long> byKind) {
    return byKind.entrySet().stream()
        .map(errors -> of(errors.getKey(), errors.getValue()))
        .collect(joining(", "));
  }

  /** The kind is as a load tool's parser names it. */
  public static String of(String kind, long count) {
    return count
        + switch (kind) {
          case "status" -> " with a wrong status";
          case "body" -> " with a wrong body";
          case "length" -> " with a different length";
          case "timeout" -> " with a timeout";
          case "connect" -> " with a failure to connect";
          case "reset" -> " with a broken connection";
          case "read", "receive" -> " with a read error";
          case "write" -> " with a write error";
          case "exceptions", "client exception" -> " with an exception in the tool";
          default -> " with an unnamed error";
        };
  }
}
