package dev.hellobench.render;

/**
 * A link at the end of an {@link Item}. A terminal leaves it out.
 *
 * @param target an address, or the title of a chapter
 */
public record Link(String label, String target, boolean toChapter) {
  /** To a web page, or to a file by its path from the report. */
  public static Link to(String label, String address) {
    if (!address.matches("(?s)https?://.*|[^:]*")) {
      throw new IllegalArgumentException("Neither a web address nor a path: " + address);
    }
    return new Link(label, address, false);
  }

  /** To the chapter of the same document that has this title. */
  public static Link toChapter(String label, String title) {
    return new Link(label, title, true);
  }
}
