package dev.hellobench.results;

import dev.hellobench.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How much time a run spends, and so how far its figures can be trusted. */
public enum Preset {
  SMOKE,
  QUICK,
  FULL;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Map<String, Preset> byLabel() {
    return Names.index(List.of(values()), Preset::label);
  }
}
