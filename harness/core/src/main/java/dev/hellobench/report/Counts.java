package dev.hellobench.report;

import dev.hellobench.text.Message;

/** A number with its noun, in the singular or the plural. */
public final class Counts {
  private Counts() {}

  public static Message connections(int count) {
    return count == 1 ? Message.of("1 connection") : Message.of("{0} connections", count);
  }

  public static Message cores(int count) {
    return count == 1 ? Message.of("1 core") : Message.of("{0} cores", count);
  }

  public static Message forks(int count) {
    return count == 1 ? Message.of("1 fork") : Message.of("{0} forks", count);
  }

  public static Message measuredIterations(int count) {
    return count == 1
        ? Message.of("1 measured iteration")
        : Message.of("{0} measured iterations", count);
  }

  public static Message otherRounds(int count) {
    return count == 1 ? Message.of("1 other round") : Message.of("{0} other rounds", count);
  }

  public static Message pairs(int count) {
    return count == 1 ? Message.of("1 pair") : Message.of("{0} pairs", count);
  }

  public static Message rounds(int count) {
    return count == 1 ? Message.of("1 round") : Message.of("{0} rounds", count);
  }

  public static Message toolThreads(int count) {
    return count == 1 ? Message.of("1 tool thread") : Message.of("{0} tool threads", count);
  }

  public static Message trials(int count) {
    return count == 1 ? Message.of("1 trial") : Message.of("{0} trials", count);
  }
}
