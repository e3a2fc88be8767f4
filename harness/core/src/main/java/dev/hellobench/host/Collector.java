package dev.hellobench.host;

import dev.hellobench.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A garbage collector of HotSpot. */
public enum Collector {
  SERIAL("Serial", "-XX:+UseSerialGC"),
  PARALLEL("Parallel", "-XX:+UseParallelGC"),
  CMS("CMS", "-XX:+UseConcMarkSweepGC"),
  G1("G1", "-XX:+UseG1GC"),
  ZGC("ZGC", "-XX:+UseZGC"),
  SHENANDOAH("Shenandoah", "-XX:+UseShenandoahGC"),
  EPSILON("Epsilon", "-XX:+UseEpsilonGC");

  private final String title;
  private final String flag;

  Collector(String title, String flag) {
    this.title = title;
    this.flag = flag;
  }

  /** The one that these JVM flags choose, if they choose any. */
  public static Optional<Collector> chosenBy(List<String> flags) {
    return Stream.of(values()).filter(collector -> flags.contains(collector.flag)).findFirst();
  }

  public static Map<String, Collector> byLabel() {
    return Names.index(List.of(values()), Collector::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return title;
  }

  public String flag() {
    return flag;
  }
}
