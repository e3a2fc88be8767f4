package dev.hellobench.measure.load;

import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.text.Message;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a load tool can do. The reasons to skip it follow from this.
 *
 * @param firstErrorStatus it counts this status and all higher ones as errors
 */
public record Capabilities(Set<Trait> traits, int mostConnections, int firstErrorStatus) {
  public static final int NO_LIMIT = Integer.MAX_VALUE;

  private static final Pattern SPECIAL_TEXT = Pattern.compile("\\$\\{|[\\p{Cc}&&[^\\t\\r\\n]]");

  /** Something that is true of some tools only. */
  public enum Trait {
    /** It can send several requests before it reads an answer. */
    PIPELINING,
    /** It can open a new connection for each request. */
    NEW_CONNECTIONS,
    /** It can send any method, headers and body. */
    CUSTOM_REQUESTS,
    /** It can send a body from a file. */
    BODY_FILES,
    /** It can send phases and mixes, and hold requests. */
    ANY_SCENARIO,
    /** It sends a placeholder or a control character in a request unchanged. */
    LITERAL_TEXT,
    /** It expects no body in the answer to HEAD. */
    HEAD_REQUESTS,
    /** It can end after {@link Load#requests}. */
    COUNTS_REQUESTS,
    /** It checks the status and the body of every answer. */
    CHECKS_ANSWERS,
    /** It can pause a closed loop, and go on with it later. */
    TAKES_TURNS,
    /** It can spread one load over several hosts. */
    SEVERAL_HOSTS,
    /** Its requests are HTTP/1.0, to which a server may react differently. */
    HTTP_1_0,
    /** It takes an interim answer (1xx) for a request of its own, or for an error. */
    MISCOUNTS_INTERIM_ANSWERS,
    /** It takes seconds to start, so the built-in generator warms the server up for it. */
    SLOW_START
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Why the tool of that name cannot produce this load, if it cannot. */
  public Optional<Message> obstacle(String tool, Scenario scenario, int connections) {
    if (scenario.needsTheGenerator() && !has(Trait.ANY_SCENARIO)) {
      return Optional.of(
          Message.of("{0} cannot send a mix or hold requests. Use --tool builtin.", tool));
    }
    if (scenario.pipeline() > 1 && !has(Trait.PIPELINING)) {
      return Optional.of(Message.of("{0} cannot pipeline requests. Use --tool builtin.", tool));
    }
    if (!scenario.keepAlive() && !has(Trait.NEW_CONNECTIONS)) {
      return Optional.of(
          Message.of(
              "{0} cannot open a new connection for each request. Use --tool builtin.", tool));
    }
    if (connections > mostConnections) {
      return Optional.of(
          Message.of(
              "{0} can use at most {1} connections. Use --tool builtin.", tool, mostConnections));
    }
    Optional<Message> ofRequest = scenario.request().flatMap(request -> obstacle(tool, request));
    int status = scenario.expectStatus().orElse(0);
    if (ofRequest.isEmpty() && status >= firstErrorStatus) {
      return Optional.of(
          Message.of("{0} counts status {1} as an error. Use --tool builtin.", tool, status));
    }
    return ofRequest;
  }

  private Optional<Message> obstacle(String tool, Request request) {
    if (!has(Trait.CUSTOM_REQUESTS)) {
      return Optional.of(
          Message.of("{0} can send only plain GET requests. Use --tool builtin.", tool));
    }
    if (request.bodyFile().isPresent() && !has(Trait.BODY_FILES)) {
      return Optional.of(
          Message.of("{0} cannot send a body from a file. Use --tool builtin.", tool));
    }
    if (request.asksForHeadAlone() && !has(Trait.HEAD_REQUESTS)) {
      return Optional.of(Message.of("{0} cannot measure HEAD requests. Use --tool builtin.", tool));
    }
    if (!has(Trait.LITERAL_TEXT)
        && Stream.concat(request.headers().values().stream(), request.body().stream())
            .anyMatch(SPECIAL_TEXT.asPredicate())) {
      return Optional.of(
          Message.of(
              "{0} would change a ${ or a control character in this request. Use --tool builtin.",
              tool));
    }
    return Optional.empty();
  }
}
