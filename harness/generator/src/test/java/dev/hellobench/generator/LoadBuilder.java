package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Builds a load for a test: four kept-alive connections on one thread that expect "hello". */
final class LoadBuilder {
  /** A clock that moves only when something happens, so a busy machine changes no result. */
  interface Clock {
    /** The time since the load began, given the server's request count and the worker's totals. */
    long millis(long received, Totals totals);
  }

  int connections = 4;
  int threads = 1;
  boolean keepAlive = true;
  int pipeline = 1;
  String body = "hello";
  boolean insecure;
  Duration timeout = Duration.ofSeconds(20);
  Duration drain = Duration.ofSeconds(20);
  Duration duration = Duration.ofMillis(200);
  Integer rate;
  int maxInFlight = 10_000;
  boolean allowsExtraBytes;
  List<RequestSpec> requests = List.of();

  ClientSettings client() {
    RequestSpec get =
        new RequestSpec(
            1,
            "GET",
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.of(body.getBytes(UTF_8)));
    return new ClientSettings(
        connections,
        maxInFlight,
        threads,
        keepAlive,
        pipeline,
        timeout,
        drain,
        insecure,
        allowsExtraBytes,
        requests.isEmpty() ? List.of(get) : requests);
  }

  LoadResult run(URI url) throws IOException {
    LoadResult result = LoadRun.run(client(), spec(url));
    checkCounts(result.totals());
    return result;
  }

  Totals against(ScriptedServer.Behaviour behaviour) throws IOException {
    try (ScriptedServer server = new ScriptedServer(behaviour)) {
      return run(server.url()).totals();
    }
  }

  /** Runs one worker on this thread, over real sockets, with that clock instead of the real one. */
  Totals withClock(ScriptedServer.Behaviour behaviour, Clock clock) throws IOException {
    long deadline = System.nanoTime() + Duration.ofSeconds(60).toNanos();
    try (ScriptedServer server = new ScriptedServer(behaviour)) {
      LoadSpec load = spec(server.url());
      Destination destination = new Destination(load, client());
      try (Worker worker =
          new Worker(client(), load, destination, 0, new Timeline(1, any -> {})) {
            @Override
            long now() {
              if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("The clock still waits for an event after 60 s");
              }
              return 1_000_000 * clock.millis(server.requests.get(), stats().totals());
            }
          }) {
        worker.connect();
        worker.runUntil(0, duration.toNanos());
        checkCounts(worker.stats().totals());
        return worker.stats().totals();
      }
    }
  }

  private LoadSpec spec(URI url) {
    return LoadSpec.of(url.toString(), duration, Optional.ofNullable(rate));
  }

  private void checkCounts(Totals totals) {
    assertThat(totals.errors.values().stream().mapToLong(count -> count).sum())
        .as("each failure has one kind")
        .isEqualTo(totals.failed());
    if (rate == null) {
      assertThat(totals.ok + totals.failed() + totals.unanswered.count())
          .as("each request is accounted for")
          .isEqualTo(totals.sent);
    }
  }
}
