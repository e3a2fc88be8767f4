package dev.hellobench.render;

import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each server its style: the same in every chart, and for a built-in one in every run. */
public final class Palette {
  /** Paul Tol's "muted" scheme, which is made for colour-blind readers. */
  public static final List<String> COLOURS =
      List.of(
          "#CC6677", "#DDCC77", "#999933", "#AA4499", "#332288", "#88CCEE", "#117733", "#44AA99",
          "#882255");

  private static final List<String> OWNERS =
      List.of(
          "single-thread",
          "thread-per-request",
          "fixed-pool",
          "virtual-threads",
          "nio-reactor",
          "netty",
          "servlet-sync",
          "servlet-async",
          "tio-boot");

  private final Map<String, Integer> styles = new HashMap<>();

  /** A variant takes its model's style if that is free, and else the first that is. */
  public Palette(Plan plan) {
    plan.servers().forEach(server -> claim(server, OWNERS.indexOf(server.name())));
    plan.servers().forEach(server -> claim(server, OWNERS.indexOf(server.model().name())));
    int next = 0;
    for (ServerSpec server : plan.servers()) {
      while (!styles.containsKey(server.name())) {
        claim(server, next++);
      }
    }
  }

  /** From the tenth on the colours repeat, and the lines are dashed. */
  public int styleOf(String server) {
    return requireNonNull(styles.get(server));
  }

  static String colour(int style) {
    return COLOURS.get(style % COLOURS.size());
  }

  private void claim(ServerSpec server, int style) {
    if (style >= 0 && !styles.containsValue(style)) {
      styles.putIfAbsent(server.name(), style);
    }
  }
}
