package dev.hellobench.suite.file;

import dev.hellobench.host.Collector;
import dev.hellobench.measure.Jvm;
import dev.hellobench.text.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The JDKs, collectors and sets of flags to compare. Every combination is run. */
public record JvmChoices(
    Optional<List<Integer>> jdks,
    Optional<List<Collector>> collectors,
    Optional<List<Jvm.Flags>> flags) {
  public static final JvmChoices NONE =
      new JvmChoices(Optional.empty(), Optional.empty(), Optional.empty());

  static final List<String> KEYS = List.of("jdks", "collectors", "flags");

  static JvmChoices read(YamlValue.Fields fields, Definitions definitions) {
    return new JvmChoices(
        fields.get("jdks").map(value -> value.nonEmptyList(item -> item.as(Values::jdk))),
        fields
            .get("collectors")
            .map(value -> value.nonEmptyList(item -> item.as(Values::collector))),
        fields.get("flags").map(value -> value.nonEmptyList(definitions::flags)));
  }

  JvmChoices then(JvmChoices later) {
    return new JvmChoices(
        later.jdks.or(this::jdks),
        later.collectors.or(this::collectors),
        later.flags.or(this::flags));
  }

  /** Empty if nothing is varied. */
  List<Jvm> combinations() {
    if (equals(NONE)) {
      return List.of();
    }
    long count = (long) eachOf(jdks).size() * eachOf(collectors).size() * eachOf(flags).size();
    if (count > YamlLimits.MOST_ITEMS) {
      throw new UsageException(
          "this would compare {0} JVMs, and the limit is {1}. Choose fewer JDKs,"
              + " collectors or sets of flags.",
          count, YamlLimits.MOST_ITEMS);
    }
    List<Jvm> jvms = new ArrayList<>();
    for (Optional<Integer> jdk : eachOf(jdks)) {
      for (Optional<Collector> collector : eachOf(collectors)) {
        eachOf(flags).forEach(named -> jvms.add(new Jvm(jdk, collector, named)));
      }
    }
    return jvms;
  }

  private static <T> List<Optional<T>> eachOf(Optional<List<T>> chosen) {
    return chosen
        .map(values -> values.stream().distinct().map(Optional::of).toList())
        .orElse(List.of(Optional.empty()));
  }
}
