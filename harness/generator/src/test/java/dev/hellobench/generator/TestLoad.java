package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Builds a load for a test: four kept-alive connections on one thread that expect "hello". */
final class TestLoad {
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
  RequestSpec requestSpec =
      new RequestSpec("GET", List.of(), Optional.empty(), Optional.empty(), false);

  ClientSettings client() {
    return new ClientSettings(
        connections,
        threads,
        keepAlive,
        pipeline,
        Optional.of(body.getBytes(UTF_8)),
        timeout,
        drain,
        insecure,
        requestSpec);
  }

  LoadResult run(URI url) throws IOException {
    LoadResult result =
        LoadRun.run(client(), new LoadSpec(url.toString(), duration, Optional.ofNullable(rate)));
    Totals totals = result.totals();
    assertThat(totals.errors.values().stream().mapToLong(count -> count).sum())
        .as("each failure has one kind")
        .isEqualTo(totals.failed());
    if (rate == null) {
      assertThat(totals.ok + totals.failed() + totals.unanswered.count())
          .as("each request is accounted for")
          .isEqualTo(totals.sent);
    }
    return result;
  }

  Totals against(ScriptedServer.Behaviour behaviour) throws IOException {
    try (ScriptedServer server = new ScriptedServer(behaviour)) {
      return run(server.url()).totals();
    }
  }
}
