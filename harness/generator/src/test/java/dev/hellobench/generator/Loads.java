package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Builds a load for a test: four kept-alive connections on one thread that expect "hello". */
final class Loads {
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
  Question question = new Question("GET", List.of(), Optional.empty(), Optional.empty(), false);

  Client client() {
    return new Client(
        connections,
        threads,
        keepAlive,
        pipeline,
        Optional.of(body.getBytes(UTF_8)),
        timeout,
        drain,
        insecure,
        question);
  }

  Outcome run(URI url) throws IOException {
    Outcome outcome =
        LoadRun.run(client(), new Order(url.toString(), duration, Optional.ofNullable(rate)));
    Totals totals = outcome.totals();
    assertThat(totals.errors.values().stream().mapToLong(count -> count).sum())
        .as("each failure has one kind")
        .isEqualTo(totals.failed());
    if (rate == null) {
      assertThat(totals.ok + totals.failed() + totals.unanswered.count())
          .as("each request is accounted for")
          .isEqualTo(totals.sent);
    }
    return outcome;
  }

  Totals against(KnownServer.Behaviour behaviour) throws IOException {
    try (KnownServer server = new KnownServer(behaviour)) {
      return run(server.url()).totals();
    }
  }
}
