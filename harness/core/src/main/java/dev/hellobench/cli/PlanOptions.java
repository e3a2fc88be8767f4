package dev.hellobench.cli;

import dev.hellobench.model.Names;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Preset;
import dev.hellobench.model.UsageException;
import dev.hellobench.suite.Choices;
import dev.hellobench.suite.Suite;
import dev.hellobench.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that change what a suite measures. They are checked by the same rules as its file.
 */
final class PlanOptions {
  @Option(
      names = "--preset",
      paramLabel = "NAME",
      description = "smoke (does it work?), quick (the default, up to 10 minutes) or full (hours).")
  private String preset = Preset.QUICK.label();

  @Option(names = "--servers", paramLabel = "A,B", description = "Only these servers.")
  private List<String> servers = new ArrayList<>();

  @Option(names = "--scenario", paramLabel = "A,B", description = "These scenarios.")
  private List<String> scenarios = new ArrayList<>();

  @Option(
      names = "--tool",
      paramLabel = "A,B",
      description = "wrk, ab, sb or all. Default: the first of them that is installed.")
  private List<String> tools = new ArrayList<>();

  @Option(
      names = "--connections",
      paramLabel = "N,M",
      description = "Numbers of open connections to try.")
  private List<String> connections = new ArrayList<>();

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      description = "The measured time of a trial, such as 20s.")
  private @Nullable String duration;

  @Option(names = "--warmup", paramLabel = "TIME", description = "The longest warm-up of a trial.")
  private @Nullable String warmUp;

  @Option(names = "--rounds", paramLabel = "N", description = "Take exactly this many rounds.")
  private @Nullable String rounds;

  @Option(names = "--seed", paramLabel = "N", description = "Repeat the order of an earlier run.")
  private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  Plan plan(Suite suite, List<String> jvmArgs) {
    Choices choices =
        new Choices(
            list("--servers", servers, name -> name),
            list("--scenario", scenarios, name -> name),
            list("--tool", tools, name -> name),
            list("--connections", connections, Values::connections),
            one("--duration", duration, Values::seconds),
            one("--warmup", warmUp, Values::upToADay),
            Optional.empty(),
            one("--rounds", rounds, Values::rounds),
            Optional.empty(),
            jvmArgs);
    return suite.plan(Names.lookUp("preset", preset, Preset.byLabel()), choices, seed);
  }

  private static <T> Optional<T> one(
      String option, @Nullable String text, Function<String, T> parser) {
    try {
      return Optional.ofNullable(text).map(String::strip).map(parser);
    } catch (UsageException e) {
      throw new UsageException(option + ": " + e.getMessage());
    }
  }

  private static <T> Optional<List<T>> list(
      String option, List<String> given, Function<String, T> parser) {
    List<T> items =
        given.stream()
            .flatMap(text -> Stream.of(text.split(",", -1)))
            .flatMap(item -> one(option, item, parser).stream())
            .toList();
    return items.isEmpty() ? Optional.empty() : Optional.of(items);
  }
}
