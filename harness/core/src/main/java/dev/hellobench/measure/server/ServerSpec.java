package dev.hellobench.measure.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.measure.http.ServerUrl;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A server as a suite describes it: its name in the results, and its options.
 *
 * @param port a fixed port; without one, each trial takes a free port
 * @param expectFaults wrong answers and errors are counted and shown, and do not fail a trial
 * @param own empty for a built-in server or a baseline
 */
public record ServerSpec(
    String name,
    ServerModel model,
    List<String> args,
    List<String> jvmArgs,
    Optional<Integer> port,
    boolean expectFaults,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<OwnServer> own) {
  /** Whether it is a JVM that we start, with our JDK and flags. */
  public boolean runsOnOurJvm() {
    return own.map(OwnServer::runsOnOurJvm).orElse(model.runsInJvm());
  }

  /** Where it is, if it is running already. */
  public Optional<ServerUrl> url() {
    return own.flatMap(OwnServer::url);
  }

  boolean closesAfterEachAnswer() {
    return has("--classic") || (model.closesByDefault() && !args.contains("--keep-alive"));
  }

  public boolean usesTls() {
    return has("--tls");
  }

  /** A {@code --classic} server waits this long before every answer, whatever was asked. */
  public Optional<Duration> classicDelay() {
    return numberAfter("--delay-ms").filter(any -> own.isEmpty()).map(Duration::ofMillis);
  }

  /** How many requests can wait at once, if there is a limit. */
  public Optional<Integer> threadsToWaitOn(int cores) {
    return model
        .blocking()
        .filter(pool -> pool.onlyWith().map(args::contains).orElse(true))
        .map(pool -> pool.option().flatMap(this::numberAfter).or(pool::byDefault).orElse(cores));
  }

  /** Only the options of built-in servers have a meaning that we know. */
  private boolean has(String option) {
    return own.isEmpty() && args.contains(option);
  }

  private Optional<Integer> numberAfter(String option) {
    return Pattern.compile(option + "[ =]([0-9]{1,9})")
        .matcher(String.join(" ", args))
        .results()
        .map(match -> Integer.valueOf(match.group(1)))
        .reduce((earlier, later) -> later);
  }

  public static ServerSpec plain(ServerModel model) {
    return new ServerSpec(
        model.name(), model, List.of(), List.of(), Optional.empty(), false, Optional.empty());
  }

  public static ServerSpec of(String name, OwnServer own) {
    return new ServerSpec(
        name,
        own.modelNamed(name),
        List.of(),
        List.of(),
        Optional.empty(),
        false,
        Optional.of(own));
  }
}
