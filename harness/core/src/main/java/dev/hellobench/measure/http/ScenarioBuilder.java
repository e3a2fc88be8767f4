package dev.hellobench.measure.http;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Makes a {@link Scenario}, which has many settings that are rarely used. */
public final class ScenarioBuilder {
  private final String name;
  private final String description;
  private String path;
  private boolean keepAlive = true;
  private int pipeline = 1;
  private Optional<String> expectBody = Optional.empty();
  private Duration expectWait = Duration.ZERO;
  private Optional<Integer> rate = Optional.empty();
  private Optional<String> warmUpPath = Optional.empty();
  private Optional<Request> request = Optional.empty();
  private Optional<Integer> expectStatus = Optional.empty();
  private Optional<Integer> connections = Optional.empty();
  private Optional<Boolean> expectTimeouts = Optional.empty();
  private Optional<Phases> phases = Optional.empty();
  private Optional<List<MixShare>> mix = Optional.empty();
  private Optional<Hold> hold = Optional.empty();
  private Optional<List<String>> serverArgs = Optional.empty();

  ScenarioBuilder(String name, String description, String path) {
    this.name = name;
    this.description = description;
    this.path = path;
  }

  ScenarioBuilder(Scenario from) {
    this(from.name(), from.description(), from.path());
    keepAlive = from.keepAlive();
    pipeline = from.pipeline();
    expectBody = from.expectBody();
    expectWait = from.expectWait();
    rate = from.rate();
    warmUpPath = from.warmUpPath();
    request = from.request();
    expectStatus = from.expectStatus();
    connections = from.connections();
    expectTimeouts = from.expectTimeouts();
    phases = from.phases();
    mix = from.mix();
    hold = from.hold();
    serverArgs = from.serverArgs();
  }

  public ScenarioBuilder path(String value) {
    path = value;
    return this;
  }

  public ScenarioBuilder keepAlive(boolean value) {
    keepAlive = value;
    return this;
  }

  public ScenarioBuilder pipeline(int value) {
    pipeline = value;
    return this;
  }

  public ScenarioBuilder expectBody(Optional<String> value) {
    expectBody = value;
    return this;
  }

  public ScenarioBuilder expectWait(Duration value) {
    expectWait = value;
    return this;
  }

  public ScenarioBuilder rate(Optional<Integer> value) {
    rate = value;
    return this;
  }

  public ScenarioBuilder warmUpPath(Optional<String> value) {
    warmUpPath = value;
    return this;
  }

  public ScenarioBuilder request(Optional<Request> value) {
    request = value;
    return this;
  }

  public ScenarioBuilder expectStatus(Optional<Integer> value) {
    expectStatus = value;
    return this;
  }

  public ScenarioBuilder connections(Optional<Integer> value) {
    connections = value;
    return this;
  }

  public ScenarioBuilder expectTimeouts(Optional<Boolean> value) {
    expectTimeouts = value;
    return this;
  }

  public ScenarioBuilder phases(Optional<Phases> value) {
    phases = value;
    return this;
  }

  /** Also takes over the first request, so that it stands for the mix where only one is needed. */
  public ScenarioBuilder mix(List<MixShare> shares) {
    Scenario first = shares.get(0).request();
    mix = Optional.of(shares);
    return path(first.path())
        .request(first.request())
        .warmUpPath(first.warmUpPath())
        .expectStatus(first.expectStatus())
        .expectBody(first.expectBody())
        .expectWait(first.expectWait());
  }

  public ScenarioBuilder hold(Optional<Hold> value) {
    hold = value;
    return this;
  }

  public ScenarioBuilder serverArgs(Optional<List<String>> value) {
    serverArgs = value;
    return this;
  }

  public Scenario build() {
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
        connections,
        expectTimeouts,
        phases,
        mix,
        hold,
        serverArgs);
  }
}
