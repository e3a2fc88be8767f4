package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.render.Block;
import dev.hellobench.run.store.Profile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The stacks of a profile, as a list of methods and as a flame graph. */
final class CallStacks {
  /**
   * A method's share of the samples.
   *
   * @param selfPercent in which it was running itself
   * @param totalPercent in which it was anywhere on the stack
   */
  record Method(String name, double selfPercent, double totalPercent) {}

  private record Stack(List<String> frames, long samples) {}

  private final List<Stack> stacks = new ArrayList<>();

  CallStacks(Profile profile) {
    profile
        .stacks()
        .forEach((stack, samples) -> stacks.add(new Stack(List.of(stack.split(";", -1)), samples)));
  }

  /** Those that ran themselves in the most samples, the first one first. */
  List<Method> topMethods(int count) {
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
  Block.FlameGraph flameGraph(String server, int style, String note) {
    Map<String, Long> names = new LinkedHashMap<>();
    List<List<Long>> frames = new ArrayList<>();
    if (!stacks.isEmpty()) {
      walk(tr("all samples"), stacks, 0, names, frames);
    }
    return new Block.FlameGraph(server, style, note, List.copyOf(names.keySet()), frames);
  }

  /** Adds a frame, and after it all that it called. */
  private static void walk(
      String name,
      List<Stack> within,
      int depth,
      Map<String, Long> names,
      List<List<Long>> frames) {
    long place = names.computeIfAbsent(name, any -> (long) names.size());
    frames.add(List.of((long) depth, samples(within), place));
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
