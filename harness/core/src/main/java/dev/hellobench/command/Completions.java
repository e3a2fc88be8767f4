package dev.hellobench.command;

import dev.hellobench.host.Collector;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;

/**
 * The names that Tab offers. picocli creates these at every start, so the names are looked up
 * lazily. Its script keeps them by the option's label, so no two options of a command may share
 * one.
 */
public final class Completions {
  private Completions() {}

  public static final class Servers implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalogue.servable().keySet().iterator();
    }
  }

  public static final class Scenarios implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalogue.scenarios().keySet().iterator();
    }
  }

  public static final class Tools implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return LoadTools.all().keySet().iterator();
    }
  }

  public static final class Presets implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Preset.byLabel().keySet().iterator();
    }
  }

  public static final class Collectors implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Collector.byLabel().keySet().iterator();
    }
  }

  public static final class Suites implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      try {
        return Home.find().builtInSuites().keySet().iterator();
      } catch (IOException | UsageException noneHere) {
        return Collections.emptyIterator();
      }
    }
  }
}
