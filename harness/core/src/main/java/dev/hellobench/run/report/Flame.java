package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.run.store.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A frame of a flame graph, with the samples in it and in all that it called. */
record Flame(String name, long samples, List<Flame> calls) {
  // Narrower than a pixel or two, even on a wide screen.
  private static final double LEAST_SHARE = 0.001;

  private record Stack(List<String> frames, long samples) {}

  static Flame of(Profile profile) {
    List<Stack> stacks =
        profile.stacks().entrySet().stream()
            .map(stack -> new Stack(List.of(stack.getKey().split(";", -1)), stack.getValue()))
            .toList();
    return of(tr("all samples"), stacks, 0, LEAST_SHARE * profile.samples());
  }

  private static Flame of(String name, List<Stack> stacks, int depth, double least) {
    Map<String, List<Stack>> byCall =
        stacks.stream()
            .filter(stack -> stack.frames().size() > depth)
            .collect(groupingBy(stack -> stack.frames().get(depth), TreeMap::new, toList()));
    List<Flame> calls = new ArrayList<>();
    byCall.forEach(
        (call, within) -> {
          if (samples(within) >= least) {
            calls.add(of(call, within, depth + 1, least));
          }
        });
    return new Flame(name, samples(stacks), calls);
  }

  /** The frames in the order of a walk, each as its depth, samples and name. */
  List<List<Object>> flattened() {
    List<List<Object>> frames = new ArrayList<>();
    addTo(frames, 0);
    return frames;
  }

  private void addTo(List<List<Object>> frames, int depth) {
    frames.add(List.of(depth, samples, name));
    calls.forEach(call -> call.addTo(frames, depth + 1));
  }

  private static long samples(List<Stack> stacks) {
    return stacks.stream().mapToLong(Stack::samples).sum();
  }
}
