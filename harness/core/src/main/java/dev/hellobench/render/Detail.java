package dev.hellobench.render;

import java.util.List;

/** What a table's row opens to on the page: the files of each round. */
public record Detail(String title, List<Round> rounds) {
  public record Round(String title, String folder, List<Text> files) {}

  public record Text(String name, String text) {}
}
