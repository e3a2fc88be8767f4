package dev.hellobench.model;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A server as a suite enters it: with its options, under the name that its rows carry.
 *
 * @param port a fixed port; without one, each trial takes a free port
 * @param expectFaults wrong answers and errors are counted and shown, and do not fail a trial
 */
public record Contender(
    String name,
    ServerModel model,
    List<String> args,
    List<String> jvmArgs,
    Optional<Integer> port,
    boolean expectFaults) {

  public boolean closesAfterEachAnswer() {
    return args.contains("--classic")
        || (model.closesByDefault() && !args.contains("--keep-alive"));
  }

  public boolean usesTls() {
    return args.contains("--tls");
  }

  /** A {@code --classic} server waits this long before every answer, whatever was asked. */
  public Optional<Duration> classicDelay() {
    return numberAfter("--delay-ms").map(Duration::ofMillis);
  }

  /** How many requests can wait at once, if there is a limit. */
  public Optional<Integer> threadsToWaitOn(int cores) {
    return model
        .blocking()
        .filter(blocking -> blocking.onlyWith().map(args::contains).orElse(true))
        .map(
            blocking ->
                blocking.option().flatMap(this::numberAfter).or(blocking::byDefault).orElse(cores));
  }

  private Optional<Integer> numberAfter(String option) {
    return Pattern.compile(option + "[ =]([0-9]{1,9})")
        .matcher(String.join(" ", args))
        .results()
        .map(match -> Integer.valueOf(match.group(1)))
        .reduce((earlier, later) -> later);
  }

  public static Contender plain(ServerModel model) {
    return new Contender(model.name(), model, List.of(), List.of(), Optional.empty(), false);
  }
}
