package dev.hellobench.measure;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTools;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The built-in generators of one measurement. Servers that are loaded alike share one. */
final class Generators implements AutoCloseable {
  private record Kind(LoadSetup setup, Scenario scenario, String scheme, boolean trustsAnyone) {}

  private final Map<Kind, LoadDriver> started = new HashMap<>();
  private final TrialFolder folder;

  Generators(TrialFolder folder) {
    this.folder = folder;
  }

  synchronized LoadDriver of(TrialSetup setup) throws IOException {
    Load load = setup.plannedLoad();
    Kind kind =
        new Kind(
            setup.loadSetup(),
            load.scenario(),
            load.server().getScheme(),
            load.trustAnyCertificate());
    LoadDriver generator = started.get(kind);
    if (generator == null) {
      generator = setup.startDriver(LoadTools.BUILT_IN, folder);
      started.put(kind, generator);
    }
    return generator;
  }

  @Override
  public synchronized void close() {
    started.values().forEach(LoadDriver::close);
  }
}
