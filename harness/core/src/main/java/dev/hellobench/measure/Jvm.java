package dev.hellobench.measure;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.host.Collector;
import dev.hellobench.host.MemorySize;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One of the JVMs that a suite compares. What it leaves out is as in the rest of the run.
 *
 * @param jdk the feature version, such as 17
 */
public record Jvm(
    Optional<Integer> jdk,
    Optional<Collector> collector,
    Optional<Flags> flags,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<MemorySize> heap) {

  /** JVM flags under the name that their rows carry. */
  public record Flags(String name, List<String> args) {}

  public List<String> args() {
    return Stream.of(
            heap.map(MemorySize::asFixedHeap),
            collector.map(Collector::flag).map(List::of),
            flags.map(Flags::args))
        .flatMap(Optional::stream)
        .flatMap(List::stream)
        .toList();
  }

  public Jvm onJdk(int other) {
    return new Jvm(Optional.of(other), collector, flags, heap);
  }

  public Jvm withoutHeap() {
    return new Jvm(jdk, collector, flags, Optional.empty());
  }

  /** For example: JDK 17, G1, no-tlab. */
  public String describe() {
    return Stream.of(
            jdk.map(feature -> "JDK " + feature),
            collector.map(Collector::title),
            flags.map(Flags::name),
            heap.map(MemorySize::label))
        .flatMap(Optional::stream)
        .collect(joining(", "));
  }
}
