package dev.hellobench.cli;

import dev.hellobench.jmh.Benchmarks;
import dev.hellobench.load.LoadTools;
import dev.hellobench.model.Collector;
import dev.hellobench.model.Preset;
import dev.hellobench.model.UsageException;
import dev.hellobench.suite.Catalogue;
import java.io.IOException;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/**
 * The names that Tab offers. picocli makes these at every start, so each waits until it is asked.
 * Its script keeps them by the option's label, so no two options of a command may share one.
 */
abstract class Candidates implements Iterable<String> {
  private final Supplier<Collection<String>> names;

  private Candidates(Supplier<Collection<String>> names) {
    this.names = names;
  }

  @Override
  public Iterator<String> iterator() {
    return names.get().iterator();
  }

  static final class Servers extends Candidates {
    Servers() {
      super(() -> Catalogue.servers().keySet());
    }
  }

  static final class Scenarios extends Candidates {
    Scenarios() {
      super(() -> Catalogue.scenarios().keySet());
    }
  }

  static final class Tools extends Candidates {
    Tools() {
      super(() -> LoadTools.all().keySet());
    }
  }

  static final class Presets extends Candidates {
    Presets() {
      super(() -> Preset.byLabel().keySet());
    }
  }

  static final class Collectors extends Candidates {
    Collectors() {
      super(() -> Collector.byLabel().keySet());
    }
  }

  static final class MicroBenchmarks extends Candidates {
    MicroBenchmarks() {
      super(() -> Benchmarks.byName().keySet());
    }
  }

  static final class Suites extends Candidates {
    Suites() {
      super(Suites::builtIn);
    }

    private static Collection<String> builtIn() {
      try {
        return Home.find().builtInSuites().keySet();
      } catch (IOException | UsageException noneHere) {
        return List.of();
      }
    }
  }
}
