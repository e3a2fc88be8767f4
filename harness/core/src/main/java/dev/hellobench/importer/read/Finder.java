package dev.hellobench.importer.read;

/** Looks for one kind of output among all the lines of a text. */
public interface Finder {
  void see(SavedLine line);

  /** Ends the output that it was reading, if any. */
  void finish();
}
