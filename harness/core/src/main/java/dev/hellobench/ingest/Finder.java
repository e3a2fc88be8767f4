package dev.hellobench.ingest;

/** Looks for one kind of output among all the lines of a text. */
interface Finder {
  void see(SavedLine line);

  /** Ends the output that it was reading, if any. */
  void finish();
}
