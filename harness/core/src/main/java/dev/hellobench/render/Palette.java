package dev.hellobench.render;

import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Gives each server its style: the same in every chart, and for a built-in one in every run. */
public final class Palette {
  /** Paul Tol's "muted" scheme, which is made for colour-blind readers. */
  static final List<String> COLOURS =
      List.of(
          "#CC6677", "#DDCC77", "#999933", "#AA4499", "#332288", "#88CCEE", "#117733", "#44AA99",
          "#882255");

  private static final List<String> BUILT_IN_SERVERS =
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
  private Palette(List<String> servers, UnaryOperator<String> modelOf) {
    servers.forEach(server -> claim(server, BUILT_IN_SERVERS.indexOf(server)));
    servers.forEach(server -> claim(server, BUILT_IN_SERVERS.indexOf(modelOf.apply(server))));
    int next = 0;
    for (String server : servers) {
      while (!styles.containsKey(server)) {
        claim(server, next++);
      }
    }
  }

  public static Palette of(List<ServerSpec> servers) {
    Map<String, ServerSpec> byName = Names.index(servers, ServerSpec::name);
    return new Palette(
        List.copyOf(byName.keySet()), name -> requireNonNull(byName.get(name)).model().name());
  }

  /** For rows whose servers are unknown. */
  public static Palette ofNames(List<String> names) {
    return new Palette(names, name -> name);
  }

  /** From the tenth on the colours repeat, and the lines are dashed. */
  public int styleOf(String server) {
    return requireNonNull(styles.get(server));
  }

  /** One that no server has. */
  public int spareStyle() {
    return IntStream.iterate(0, style -> style + 1)
        .filter(style -> !styles.containsValue(style))
        .findFirst()
        .orElseThrow();
  }

  static String colour(int style) {
    return COLOURS.get(style % COLOURS.size());
  }

  private void claim(String server, int style) {
    if (style >= 0 && !styles.containsValue(style)) {
      styles.putIfAbsent(server, style);
    }
  }
}
