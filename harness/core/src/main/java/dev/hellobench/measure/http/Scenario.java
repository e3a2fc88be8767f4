package dev.hellobench.measure.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.text.UsageException;
import java.time.Duration;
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
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Boolean> expectTimeouts) {

  public Scenario {
    if (pipeline > 1 && !keepAlive) {
      throw new UsageException(
          "pipelining needs keep-alive. Remove 'pipeline' or 'keep_alive: false'.");
    }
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
    return new Scenario(
        name,
        description,
        path,
        keepAlive,
        pipeline,
        expectBody,
        expectWait,
        rate,
        warmUpPath,
        request,
        expectStatus,
        Optional.empty(),
        expectTimeouts);
  }

  public Scenario waiting(Duration wait) {
    return asking(path, expectBody, wait, warmUpPath, request);
  }

  public Scenario forWarmUp() {
    return warmUpPath
        .map(other -> asking(other, expectBody, Duration.ZERO, warmUpPath, request))
        .orElse(this);
  }

  /** For a server that has this page under another path. */
  public Scenario at(String otherPath) {
    return asking(otherPath, expectBody, expectWait, warmUpPath, request);
  }

  Scenario withAnyBody() {
    return asking(path, Optional.empty(), expectWait, warmUpPath, request);
  }

  /**
   * With a change to each text that can hold a secret. {@code ofOthers} is told a header's name.
   */
  public Scenario withTexts(UnaryOperator<String> ofPaths, BinaryOperator<String> ofOthers) {
    return asking(
        ofPaths.apply(path),
        expectBody.map(body -> ofOthers.apply("", body)),
        expectWait,
        warmUpPath.map(ofPaths),
        request.map(sent -> sent.withTexts(ofOthers)));
  }

  /** Its own header of the same name wins. */
  public Scenario withHeaders(Map<String, String> more) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.putAll(more);
    headers.putAll(sends().headers());
    Request sent = new Request(sends().method(), headers, sends().body());
    return more.isEmpty()
        ? this
        : asking(path, expectBody, expectWait, warmUpPath, Optional.of(sent));
  }

  private Scenario asking(
      String url,
      Optional<String> body,
      Duration wait,
      Optional<String> warmUp,
      Optional<Request> sent) {
    return new Scenario(
        name,
        description,
        url,
        keepAlive,
        pipeline,
        body,
        wait,
        rate,
        warmUp,
        sent,
        expectStatus,
        connections,
        expectTimeouts);
  }
}
