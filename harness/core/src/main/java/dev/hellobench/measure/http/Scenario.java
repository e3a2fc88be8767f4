package dev.hellobench.measure.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.text.UsageException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * The request that a trial repeats, and what makes an answer right.
 *
 * @param keepAlive the client offers to reuse its connection
 * @param pipeline how many requests are sent before an answer is awaited
 * @param expectWait an answer that comes sooner than this has skipped its work
 * @param rate requests per second that every server is offered, instead of all it can take
 * @param warmUpPath the same request without its wait, which would make a warm-up take for ever
 * @param request empty for a plain GET
 * @param expectStatus without it, any 2xx is right
 * @param connections its own number, in place of the suite's
 * @param expectTimeouts clients that a server leaves waiting are a result, and fail no trial
 * @param mix all its kinds of request. The path, the request and what is expected are the first
 *     one's
 * @param serverArgs more options for every server, under this scenario alone
 */
public record Scenario(
    String name,
    String description,
    String path,
    boolean keepAlive,
    int pipeline,
    Optional<String> expectBody,
    Duration expectWait,
    Optional<Integer> rate,
    Optional<String> warmUpPath,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Request> request,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Integer> expectStatus,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Integer> connections,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Boolean> expectTimeouts,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Phases> phases,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<List<MixShare>> mix,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Hold> hold,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<List<String>> serverArgs) {

  public Scenario {
    if (pipeline > 1 && !keepAlive) {
      throw new UsageException(
          "pipelining needs keep-alive. Remove 'pipeline' or 'keep_alive: false'.");
    }
  }

  /** One request on kept-alive connections, to which any 2xx is the right answer. */
  public static Scenario of(String name, String description, String path) {
    return new ScenarioBuilder(name, description, path).build();
  }

  public ScenarioBuilder change() {
    return new ScenarioBuilder(this);
  }

  /** Each kind of request that it sends: those of its mix, or only itself. */
  public List<Scenario> kinds() {
    return mix.map(shares -> shares.stream().map(MixShare::request).toList()).orElse(List.of(this));
  }

  public Duration longestWait() {
    return Collections.max(kinds().stream().map(Scenario::expectWait).toList());
  }

  /** Whether only the built-in generator can produce it, whatever its rate. */
  public boolean needsTheGenerator() {
    return phases.isPresent() || mix.isPresent() || hold.isPresent();
  }

  /** Its path, if it is a plain GET that does not wait, and is none of the built-in scenarios. */
  public Optional<String> ownPage() {
    return Optional.of(path)
        .filter(
            any ->
                sends().method().equals("GET")
                    && !waits()
                    && !ScenarioSupport.isOfTheContract(this));
  }

  /** Whether it only names, with --path, a page that the built-in servers do not have. */
  public boolean isUnknownPage() {
    return name.equals(path)
        && request.isEmpty()
        && expectStatus.isEmpty()
        && !path.equals("/")
        && !ScenarioSupport.isEndpoint(path);
  }

  public Request sends() {
    return request.orElse(Request.GET);
  }

  boolean isRightStatus(int status) {
    return expectStatus.map(expected -> expected == status).orElse(status / 100 == 2);
  }

  public boolean waits() {
    return !expectWait.isZero();
  }

  /** The same request, except perhaps for the length of its wait. */
  public boolean hasSameWorkAs(Scenario other) {
    boolean samePath =
        (waits() && other.waits()) ? page().equals(other.page()) : path.equals(other.path);
    return samePath && request.equals(other.request) && warmUpPath.equals(other.warmUpPath);
  }

  private String page() {
    return path.replaceFirst("\\?.*", "");
  }

  public boolean allowsTimeouts() {
    return expectTimeouts.orElse(false);
  }

  public Scenario withoutOwnConnections() {
    return change().connections(Optional.empty()).build();
  }

  public Scenario withoutPhases() {
    return change().phases(Optional.empty()).build();
  }

  public Scenario waiting(Duration wait) {
    return change().expectWait(wait).build();
  }

  public Scenario forWarmUp() {
    return forEachKind(
        kind -> kind.warmUpPath.map(other -> kind.at(other).waiting(Duration.ZERO)).orElse(kind));
  }

  /** For a server that has this page under another path. */
  public Scenario at(String otherPath) {
    return change().path(otherPath).build();
  }

  Scenario withAnyBody() {
    return change().expectBody(Optional.empty()).build();
  }

  /**
   * With a change to each text that can hold a secret. {@code ofOthers} is told a header's name.
   */
  public Scenario withTexts(UnaryOperator<String> ofPaths, BinaryOperator<String> ofOthers) {
    return forEachKind(
        kind ->
            kind.change()
                .path(ofPaths.apply(kind.path))
                .expectBody(kind.expectBody.map(body -> ofOthers.apply("", body)))
                .warmUpPath(kind.warmUpPath.map(ofPaths))
                .request(kind.request.map(sent -> sent.withTexts(ofOthers)))
                .hold(kind.hold.map(held -> new Hold(ofPaths.apply(held.path()), held.counts())))
                .build());
  }

  /** Its own header of the same name wins. */
  public Scenario withHeaders(Map<String, String> more) {
    return more.isEmpty()
        ? this
        : forEachKind(
            kind -> {
              Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
              headers.putAll(more);
              headers.putAll(kind.sends().headers());
              return kind.change().request(Optional.of(kind.sends().withHeaders(headers))).build();
            });
  }

  Scenario forEachKind(UnaryOperator<Scenario> change) {
    return mix.isEmpty()
        ? change.apply(this)
        : change()
            .mix(
                mix.get().stream()
                    .map(share -> new MixShare(share.weight(), change.apply(share.request())))
                    .toList())
            .build();
  }
}
