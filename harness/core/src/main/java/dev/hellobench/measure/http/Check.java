package dev.hellobench.measure.http;

import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** One rule of the contract. The body returns if the rule holds, and throws if not. */
public record Check(String rule, IOConsumer<Target> body) {

  /** How a server fared. */
  public enum Outcome {
    PASSED,
    /** A deviation that the contract allows. */
    NOTED,
    FAILED
  }

  /** The outcome, and for any but a pass, what the server did. */
  public record Result(String rule, Outcome outcome, Message detail) {}

  /** Thrown for a deviation that the contract allows. */
  static final class Deviation extends Fault {
    private static final long serialVersionUID = 1L;

    Deviation(Message what) {
      super(what);
    }
  }

  /** The whole contract. */
  public static List<Check> all() {
    return Stream.concat(EndpointChecks.all().stream(), ProtocolChecks.all().stream()).toList();
  }

  public Result runAgainst(Target server) {
    try {
      body.accept(server);
      return new Result(rule, Outcome.PASSED, Message.of(""));
    } catch (IOException e) {
      return new Result(
          rule, e instanceof Deviation ? Outcome.NOTED : Outcome.FAILED, Fault.describe(e));
    }
  }
}
