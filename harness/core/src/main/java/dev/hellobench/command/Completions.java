package dev.hellobench.command;

import dev.hellobench.host.Collector;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/**
 * The names that Tab offers. picocli creates these at every start, so the names are looked up
 * lazily. Its script keeps them by the option's label, so no two options of a command may share
 * one.
 */
public abstract class Completions implements Iterable<String> {
  private final Supplier<Collection<String>> names;

  private Completions(Supplier<Collection<String>> names) {
    this.names = names;
  }

  @Override
  public Iterator<String> iterator() {
    return names.get().iterator();
  }

  public static final class Servers extends Completions {
    Servers() {
      super(() -> Catalogue.servers().keySet());
    }
  }

  public static final class Scenarios extends Completions {
    Scenarios() {
      super(() -> Catalogue.scenarios().keySet());
    }
  }

  public static final class Tools extends Completions {
    Tools() {
      super(() -> LoadTools.all().keySet());
    }
  }

  public static final class Presets extends Completions {
    Presets() {
      super(() -> Preset.byLabel().keySet());
    }
  }

  public static final class Collectors extends Completions {
    Collectors() {
      super(() -> Collector.byLabel().keySet());
    }
  }

  public static final class Suites extends Completions {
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
