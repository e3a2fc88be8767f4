package dev.hellobench.gate.profile;

import dev.hellobench.gate.store.GateProfile.Gain;
import dev.hellobench.gate.store.PairStacks.Samples;
import dev.hellobench.stats.Sides;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Finds the methods that cost more per request in the candidate.
 *
 * <p>A sample counts for the innermost method of the server's own code, since that is what its
 * author can change. If its stack has none, it counts for the innermost method outside the JDK.
 *
 * @param mainClass the server's own code shares the first two parts of its package
 */
public record MethodGains(String mainClass) {
  private static final int MOST_METHODS = 5;

  // Two JVMs never compile quite the same code, or at the same time.
  private static final double LEAST_SHARE_OF_LARGEST = 0.05;
  private static final Pattern JIT_COMPILER = Pattern.compile("\\[C[12] Compiler.*");

  private static final Pattern JDK =
      Pattern.compile("(java|javax|jdk|sun|com\\.sun)\\..*|\\.\\.\\.");

  public List<Gain> largest(Sides<Samples> samples) {
    Sides<Map<String, Map<String, Double>>> costs = samples.map(this::byMethodAndLeaf);
    List<Gain> clear =
        costs.candidate().keySet().stream()
            .filter(JIT_COMPILER.asMatchPredicate().negate())
            .map(method -> gain(method, costs.map(side -> side.getOrDefault(method, Map.of()))))
            .filter(gain -> gain.amount() > noise(gain, samples))
            .sorted(Comparator.comparing(Gain::amount).reversed())
            .limit(MOST_METHODS)
            .toList();
    return clear.stream()
        .filter(gain -> gain.amount() >= LEAST_SHARE_OF_LARGEST * clear.get(0).amount())
        .toList();
  }

  private static double noise(Gain gain, Sides<Samples> samples) {
    double both = gain.baseline() + gain.candidate();
    return samples
        .both()
        .filter(side -> side.count() > 0)
        .mapToDouble(side -> side.scale() * side.noiseOf(both / side.scale()))
        .max()
        .orElseThrow();
  }

  private static Gain gain(String method, Sides<Map<String, Double>> byLeaf) {
    Sides<Double> cost =
        byLeaf.map(side -> side.values().stream().mapToDouble(Double::doubleValue).sum());
    Function<String, Double> gainIn =
        leaf ->
            byLeaf.candidate().getOrDefault(leaf, 0.0) - byLeaf.baseline().getOrDefault(leaf, 0.0);
    Optional<String> mostlyIn =
        byLeaf.candidate().keySet().stream()
            .max(Comparator.comparing(gainIn))
            .filter(
                leaf ->
                    !leaf.equals(method)
                        && gainIn.apply(leaf) > (cost.candidate() - cost.baseline()) / 2);
    return new Gain(method, cost.baseline(), cost.candidate(), mostlyIn);
  }

  /** The cost per request, by the method that it counts for and by the one that was running. */
  private Map<String, Map<String, Double>> byMethodAndLeaf(Samples samples) {
    Map<String, Map<String, Double>> costs = new TreeMap<>();
    samples
        .stacks()
        .forEach(
            (stack, weight) -> {
              List<String> innermostFirst = Arrays.asList(stack.split(";", -1));
              Collections.reverse(innermostFirst);
              costs
                  .computeIfAbsent(countsFor(innermostFirst), any -> new TreeMap<>())
                  .merge(innermostFirst.get(0), weight * samples.scale(), Double::sum);
            });
    return costs;
  }

  private String countsFor(List<String> innermostFirst) {
    List<String> own = startOfPackage(mainClass + ".main");
    List<String> outsideJdk =
        innermostFirst.stream().filter(JDK.asMatchPredicate().negate()).toList();
    return outsideJdk.stream()
        .filter(method -> isWithin(own, startOfPackage(method)))
        .findFirst()
        .orElse((outsideJdk.isEmpty() ? innermostFirst : outsideJdk).get(0));
  }

  /** Every package starts with the unnamed one, so that one must be matched exactly. */
  private static boolean isWithin(List<String> own, List<String> other) {
    return own.isEmpty() ? other.isEmpty() : Collections.indexOfSubList(other, own) == 0;
  }

  /** For example, com and shop for com.shop.web.Orders.create. */
  private static List<String> startOfPackage(String method) {
    List<String> parts = List.of(method.split("\\.", -1));
    return parts.subList(0, Math.max(0, Math.min(2, parts.size() - 2)));
  }
}
