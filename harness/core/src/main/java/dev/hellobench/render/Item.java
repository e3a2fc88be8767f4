package dev.hellobench.render;

import java.util.List;

/** A sentence in a list, and the links that follow it. */
public record Item(String text, List<Link> links) {
  public Item {
    links = List.copyOf(links);
  }

  public static Item of(String text, Link... links) {
    return new Item(text, List.of(links));
  }
}
