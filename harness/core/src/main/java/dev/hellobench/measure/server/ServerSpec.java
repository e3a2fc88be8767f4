package dev.hellobench.measure.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerUrl;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
  private static final int USUAL_UPSTREAM_CONNECTIONS = 100;

  /** Whether it is a JVM that we start, with our JDK and flags. */
  public boolean runsOnOurJvm() {
    return own.map(OwnServer::runsOnOurJvm).orElse(model.runsInJvm());
  }

  /** A running server, a line for the shell, and nginx have no place for more options. */
  boolean takesArgs() {
    return runsOnOurJvm() || own.filter(each -> each.target().size() > 1).isPresent();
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

  /** The size of a built-in server's pool, if every request of the scenario needs it. */
  public Optional<Integer> upstreamConnections(Scenario scenario) {
    boolean used =
        own.isEmpty()
            && scenario.kinds().stream().allMatch(kind -> kind.path().matches("/upstream(\\?.*)?"));
    return Optional.of(numberAfter("--upstream-connections").orElse(USUAL_UPSTREAM_CONNECTIONS))
        .filter(any -> used);
  }

  /** With the options that this scenario adds. */
  public ServerSpec under(Scenario scenario) {
    List<String> all =
        Stream.concat(args.stream(), scenario.serverArgs().orElse(List.of()).stream()).toList();
    return new ServerSpec(name, model, all, jvmArgs, port, expectFaults, own);
  }

  /** Its own flags come after these, and so replace them. */
  public ServerSpec withJvmArgsFirst(List<String> first) {
    List<String> all = Stream.concat(first.stream(), jvmArgs.stream()).toList();
    return new ServerSpec(name, model, args, all, port, expectFaults, own);
  }

  /** These are added to the environment of a user's server. */
  public ServerSpec withVariables(Map<String, String> more) {
    return new ServerSpec(
        name, model, args, jvmArgs, port, expectFaults, own.map(each -> each.withVariables(more)));
  }

  ServerSpec with(OwnServer other) {
    return new ServerSpec(name, model, args, jvmArgs, port, expectFaults, Optional.of(other));
  }

  public ServerSpec onPort(String newName, int fixed) {
    return new ServerSpec(newName, model, args, jvmArgs, Optional.of(fixed), expectFaults, own);
  }

  /** With a change to each word of its command, and to each value in its environment. */
  ServerSpec withWords(UnaryOperator<String> change) {
    return new ServerSpec(
        name,
        model,
        args.stream().map(change).toList(),
        jvmArgs.stream().map(change).toList(),
        port,
        expectFaults,
        own.map(each -> each.withWords(change)));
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
