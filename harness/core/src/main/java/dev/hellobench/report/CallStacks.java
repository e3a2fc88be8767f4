package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.render.Block;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** The stacks of a profile, as a list of methods and as a flame graph. */
public final class CallStacks {
  /**
   * A method's share of the samples.
   *
   * @param selfPercent in which it was running itself
   * @param totalPercent in which it was anywhere on the stack
   */
  public record Method(String name, double selfPercent, double totalPercent) {}

  private record Stack(List<String> frames, long samples, double baseline) {}

  private final List<Stack> stacks = new ArrayList<>();
  private final Optional<Baseline> baseline;

  /**
   * The samples that another build would have for the same work.
   *
   * @param leastChange for a frame with so many samples on both sides together, the smallest
   *     difference that is not chance
   */
  public record Baseline(Map<String, Double> samples, DoubleUnaryOperator leastChange) {}

  /** The frames of each stack stand outermost first, between semicolons. */
  public CallStacks(Map<String, Long> samples) {
    this(samples, Optional.empty());
  }

  public CallStacks(Map<String, Long> samples, Optional<Baseline> baseline) {
    this.baseline = baseline;
    Map<String, Double> before = baseline.map(Baseline::samples).orElse(Map.of());
    Stream.concat(samples.keySet().stream(), before.keySet().stream())
        .distinct()
        .forEach(
            stack ->
                stacks.add(
                    new Stack(
                        List.of(stack.split(";", -1)),
                        samples.getOrDefault(stack, 0L),
                        before.getOrDefault(stack, 0.0))));
  }

  /** Those that ran themselves in the most samples, the first one first. */
  public List<Method> topMethods(int count) {
    Map<String, Long> self = new TreeMap<>();
    for (Stack stack : stacks) {
      self.merge(stack.frames().get(stack.frames().size() - 1), stack.samples(), Long::sum);
    }
    double all = samples(stacks);
    return self.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(count)
        .map(
            top ->
                new Method(
                    top.getKey(),
                    100 * top.getValue() / all,
                    100 * samplesWith(top.getKey()) / all))
        .toList();
  }

  /** It has even the frames that are too narrow to draw, so that a search counts every sample. */
  public Block.FlameGraph flameGraph(String server, int style, String note) {
    Map<String, Long> names = new LinkedHashMap<>();
    List<List<Long>> frames = new ArrayList<>();
    walk(tr("all samples"), stacks, 0, names, frames);
    return new Block.FlameGraph(server, style, note, List.copyOf(names.keySet()), frames);
  }

  /** Adds a frame, and after it all that it called. */
  private void walk(
      String name,
      List<Stack> within,
      int depth,
      Map<String, Long> names,
      List<List<Long>> frames) {
    long samples = samples(within);
    if (samples == 0) {
      return;
    }
    long place = names.computeIfAbsent(name, any -> (long) names.size());
    List<Long> frame = new ArrayList<>(List.of((long) depth, samples, place));
    if (baseline.isPresent()) {
      double before = within.stream().mapToDouble(Stack::baseline).sum();
      boolean clear =
          Math.abs(samples - before) > baseline.get().leastChange().applyAsDouble(samples + before);
      frame.add(clear ? Math.round(samples - before) : 0);
    }
    frames.add(frame);
    within.stream()
        .filter(stack -> stack.frames().size() > depth)
        .collect(groupingBy(stack -> stack.frames().get(depth), TreeMap::new, toList()))
        .forEach((call, its) -> walk(call, its, depth + 1, names, frames));
  }

  private long samplesWith(String method) {
    return samples(stacks.stream().filter(stack -> stack.frames().contains(method)).toList());
  }

  private static long samples(List<Stack> stacks) {
    return stacks.stream().mapToLong(Stack::samples).sum();
  }
}
