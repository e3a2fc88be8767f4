package dev.hellobench.results;

import java.util.Map;

/** Use {@link Figure#claimable}. */
@Deprecated
public final class Metric {
  private Metric() {}

  public static Map<String, Figure> byLabel() {
    return Figure.claimable();
  }
}
