package dev.hellobench.run.store;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.results.store.RawFile;
import java.util.List;
import java.util.Map;

/** What a run's folder holds beside the parsed results. */
public record Attachments(
    Map<Trial, List<RawFile>> files, Map<Trial, Footprint> footprints, List<Profile> profiles) {
  public static final Attachments NONE = new Attachments(Map.of(), Map.of(), List.of());
}
