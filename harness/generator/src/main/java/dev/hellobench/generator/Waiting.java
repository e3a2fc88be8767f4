package dev.hellobench.generator;

/** Requests or connections that were still waiting at the end, and the longest of their waits. */
record Waiting(long count, long longestNanos) {
  static final Waiting NONE = new Waiting(0, 0);

  Waiting plus(Waiting other) {
    return new Waiting(count + other.count, Math.max(longestNanos, other.longestNanos));
  }
}
