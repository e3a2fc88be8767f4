package dev.hellobench.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhasesTest {
  private final LoadBuilder load = new LoadBuilder();

  private static LoadSpec spec(URI url, String rest) {
    return LoadSpec.parse(List.of((url + " " + rest).split(" ")));
  }

  private static RequestSpec weighing(int weight, int status) {
    return new RequestSpec(
        weight, "GET", List.of(), Optional.empty(), Optional.of(status), Optional.empty());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void eachPhaseGetsItsOwnRateWhateverTheThreads(int threads) {
    load.threads = threads;
    load.connections = 6;
    LoadSpec phases = spec(URI.create("http://127.0.0.1:1/"), "4 100x1,400x0.5,7x2.5");
    List<Long> dueMillis = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      for (Schedule schedule = new Schedule(load.client(), phases, thread);
          schedule.backlog() > 0;
          schedule.take()) {
        dueMillis.add(schedule.nextDue(0) / 1_000_000);
      }
    }

    assertThat(dueMillis).filteredOn(due -> due < 1000).hasSize(100);
    assertThat(dueMillis).filteredOn(due -> due >= 1000 && due < 1500).hasSize(200);
    assertThat(dueMillis).filteredOn(due -> due >= 1500).hasSize(18).allMatch(due -> due < 4000);
  }

  @ParameterizedTest
  @CsvSource({"10000, 50", "20, 20"})
  void onlyTheLimitCapsTheRequestsInFlight(int limit, int expected) throws Exception {
    load.maxInFlight = limit;
    CountDownLatch allWaiting = new CountDownLatch(expected);
    ScriptedServer.Behaviour answersWhenAllWait =
        (number, socket) -> {
          allWaiting.countDown();
          allWaiting.await();
          return ScriptedServer.send(socket, ScriptedServer.HELLO);
        };
    try (ScriptedServer server = new ScriptedServer(answersWhenAllWait)) {
      LoadResult result = LoadRun.run(load.client(), spec(server.url(), "0.2 250x0.2"));

      assertThat(result.totals().ok).isEqualTo(50);
      assertThat(result.totals().mostInFlight).isEqualTo(expected);
      assertThat(result.breakdown().windows)
          .extracting(window -> window.latencyMicros.getTotalCount())
          .containsExactly(25L, 25L);
    }
  }

  @Test
  void aMixKeepsItsProportionsAndJudgesEachKindByItsOwnRules() throws Exception {
    load.requests = List.of(weighing(9, 200), weighing(1, 201));
    try (ScriptedServer server = new ScriptedServer(ScriptedServer.always(ScriptedServer.HELLO))) {
      LoadResult result = LoadRun.run(load.client(), spec(server.url(), "/other 0.2 1000"));

      assertThat(result.breakdown().kinds)
          .extracting(kind -> kind.latencyMicros.getTotalCount())
          .containsExactly(180L, 20L);
      assertThat(result.breakdown().kinds).extracting(kind -> kind.failed).containsExactly(0L, 20L);
      assertThat(result.totals().statuses).isEqualTo(Map.of(200, 20L));
    }
  }

  @Test
  void theConnectionsTakeTurnsEvenIfOneWouldDo() throws Exception {
    load.connections = 5;
    Set<Socket> used = ConcurrentHashMap.newKeySet();
    ScriptedServer.Behaviour notesTheSocket =
        (number, socket) -> {
          used.add(socket);
          return ScriptedServer.send(socket, ScriptedServer.HELLO);
        };
    try (ScriptedServer server = new ScriptedServer(notesTheSocket)) {
      LoadRun.run(load.client(), spec(server.url(), "0.2 50x0.2"));
    }

    assertThat(used).hasSizeGreaterThanOrEqualTo(5);
  }

  @Test
  void phasesThatDoNotAddUpAreRefused() {
    assertThatThrownBy(() -> spec(URI.create("http://127.0.0.1:1/"), "3 100x1,400x1"))
        .hasMessageContaining("do not add up");
  }
}
