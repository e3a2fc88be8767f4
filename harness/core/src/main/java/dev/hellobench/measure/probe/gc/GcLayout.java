package dev.hellobench.measure.probe.gc;

/**
 * The collectors give jstat's columns different meanings. Which of them are dashes tells whose row
 * it is, so saved output can be read without the server's flags.
 */
enum GcLayout {
  /** YGC and FGC count collections, and each is one pause. */
  SERIAL_OR_PARALLEL,
  /** The same, and CGC counts the two pauses of a concurrent cycle, Remark and Cleanup. */
  G1,
  /**
   * CGC counts pauses, three or more to a cycle. With generations, those of the minor cycles are
   * under YGC, and EC is all of the heap that the old generation does not use.
   */
  ZGC,
  /**
   * Nothing here can be used. Shenandoah adds each phase of a cycle to FGC and FGCT, whether it is
   * a pause or concurrent, and Epsilon never collects.
   */
  OTHER;

  static GcLayout of(JstatRow row) {
    boolean hasCycles = row.get("CGC").isPresent();
    if (row.get("FGC").isEmpty()) {
      return hasCycles ? ZGC : OTHER;
    }
    // E is Eden in the output of -gcutil.
    if (row.get("EC").filter(size -> size > 0).or(() -> row.get("E")).isEmpty()) {
      return OTHER;
    }
    // JDK 8 has no CGC. G1 still shows, as it needs only one survivor space.
    boolean oneSurvivorSpace = row.get("S0C").filter(size -> size == 0).isPresent();
    return hasCycles || oneSurvivorSpace ? G1 : SERIAL_OR_PARALLEL;
  }
}
