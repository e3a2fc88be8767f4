package dev.hellobench.results;

import dev.hellobench.host.Collector;
import dev.hellobench.host.MemorySize;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Workload;
import dev.hellobench.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The ways in which two rows of a run can differ, the most important first. */
public enum Dimension {
  PART,
  SERVER,
  SCENARIO,
  TOOL,
  CONNECTIONS,
  RATE,
  JDK,
  COLLECTOR,
  FLAGS,
  HEAP;

  public static Map<String, Dimension> byLabel() {
    return Names.index(List.of(values()), Dimension::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** As a suite writes it. Empty where the run does not vary this. */
  public Optional<String> of(String server, Workload workload) {
    return switch (this) {
      case PART -> workload.part();
      case SERVER -> Optional.of(server);
      case SCENARIO -> Optional.of(workload.scenario());
      case TOOL -> Optional.of(workload.tool());
      case CONNECTIONS -> workload.knownConnections().map(String::valueOf);
      case RATE -> workload.rate().map(String::valueOf);
      case JDK -> workload.jvm().flatMap(Jvm::jdk).map(String::valueOf);
      case COLLECTOR -> workload.jvm().flatMap(Jvm::collector).map(Collector::label);
      case FLAGS -> workload.jvm().flatMap(Jvm::flags).map(Jvm.Flags::name);
      case HEAP -> workload.jvm().flatMap(Jvm::heap).map(MemorySize::label);
    };
  }
}
