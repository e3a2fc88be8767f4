package dev.hellobench.model;

import java.util.List;
import java.util.Optional;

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

  public static Contender plain(ServerModel model) {
    return new Contender(model.name(), model, List.of(), List.of(), Optional.empty(), false);
  }
}
