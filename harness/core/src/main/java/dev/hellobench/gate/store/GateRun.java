package dev.hellobench.gate.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * All that a gate recorded. Its verdicts follow from this.
 *
 * @param setup empty if the options were refused
 * @param error what stopped the whole gate, such as a failed build
 */
public record GateRun(
    int format,
    Instant started,
    List<String> arguments,
    Optional<GateSetup> setup,
    @JsonProperty("matches") List<GateCase> cases,
    Ending ending,
    Optional<GateProblem> error) {
  public static final int FORMAT = 1;

  /** How it ended. */
  public enum Ending {
    COMPLETE,
    OUT_OF_TIME,
    /** It was interrupted, or is still at work. */
    UNFINISHED
  }

  public static GateRun begun(Instant started, List<String> arguments) {
    return new GateRun(
        FORMAT,
        started,
        arguments,
        Optional.empty(),
        List.of(),
        Ending.UNFINISHED,
        Optional.empty());
  }

  public GateRun with(GateSetup known) {
    return new GateRun(format, started, arguments, Optional.of(known), cases, ending, error);
  }

  public GateRun with(List<GateCase> latest) {
    return new GateRun(format, started, arguments, setup, List.copyOf(latest), ending, error);
  }

  public GateRun replace(GateCase before, GateCase after) {
    return with(cases.stream().map(each -> each.equals(before) ? after : each).toList());
  }

  public GateRun ended(Ending how) {
    return new GateRun(format, started, arguments, setup, cases, how, error);
  }

  public GateRun failed(GateProblem cause) {
    return new GateRun(format, started, arguments, setup, cases, ending, Optional.of(cause));
  }
}
