package dev.hellobench.generator;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Runs the harness's commands, one on each line. One JVM runs them all, so that it stays warmed up.
 *
 * <pre>
 * LOAD                       runs it, and prints its result
 * run N LOAD [&amp; N LOAD]...  runs the loads at once, each on N connections; prints their results
 * open NAME LOAD             opens the connections of a load; prints "opened"
 * turn NAME MILLIS LOST      puts its clock forward by LOST microseconds, and runs it until it
 *                            shows MILLIS; prints "turn OK NANOS CPU_NANOS"
 * close NAME                 prints its result, and closes its connections
 * watch LOAD                 runs it; prints "second" and its figures for each, then its result
 * hold N URL                 sends requests until N wait, and never reads their answers; prints
 *                            "held WAITING" and the first error. With 0 it closes them all
 * </pre>
 *
 * <p>A LOAD is URL [PATH...] SECONDS [RATE].
 */
final class Session {
  private final ClientSettings client;
  private final PrintStream out;
  private final Map<String, LoadRun> open = new HashMap<>();
  private @Nullable HeldRequests held;

  Session(ClientSettings client, PrintStream out) {
    this.client = client;
    this.out = out;
  }

  void execute(String line) throws IOException {
    if (line.matches("run .+")) {
      runAtOnce(List.of(line.substring("run ".length()).split(" & ", -1)));
      return;
    }
    List<String> words = wordsOf(line);
    if (line.matches("open \\w+ .+")) {
      open.put(
          words.get(1),
          new LoadRun(client, LoadSpec.parse(words.subList(2, words.size())), any -> {}));
      out.println("opened");
    } else if (line.matches("turn \\w+ [0-9]{1,12} [0-9]{1,12}")) {
      Duration until = Duration.ofMillis(Long.parseLong(words.get(2)));
      Duration lost = Duration.of(Long.parseLong(words.get(3)), ChronoUnit.MICROS);
      LoadRun.Turn turn = named(words.get(1)).runUntil(until, lost);
      out.println("turn " + turn.ok() + " " + turn.nanos() + " " + turn.cpu().toNanos());
    } else if (line.matches("close \\w+")) {
      LoadResult result;
      try (LoadRun run = named(words.get(1))) {
        open.remove(words.get(1));
        result = run.result();
      }
      out.println(LoadResultJson.write(result));
    } else if (line.matches("watch .+")) {
      LoadSpec load = LoadSpec.parse(words.subList(1, words.size()));
      out.println(
          LoadResultJson.write(
              LoadRun.run(
                  client, load, second -> out.println("second " + LoadResultJson.write(second)))));
    } else if (line.matches("hold [0-9]{1,9} \\S+")) {
      hold(Integer.parseInt(words.get(1)), words.get(2));
    } else {
      out.println(LoadResultJson.write(LoadRun.run(client, LoadSpec.parse(words))));
    }
  }

  private void hold(int count, String url) throws IOException {
    if (held == null) {
      held = new HeldRequests(client, url);
    }
    held.growTo(count);
    out.println("held " + held.waiting() + " " + held.firstError());
    if (count == 0) {
      held.close();
      held = null;
    }
  }

  private void runAtOnce(List<String> loads) {
    List<CompletableFuture<LoadResult>> running = new ArrayList<>();
    for (String text : loads) {
      List<String> words = wordsOf(text);
      ClientSettings own = client.limitedTo(Integer.parseInt(words.get(0)));
      LoadSpec load = LoadSpec.parse(words.subList(1, words.size()));
      running.add(
          CompletableFuture.supplyAsync(() -> run(own, load), task -> new Thread(task).start()));
    }
    running.forEach(result -> out.println(LoadResultJson.write(result.join())));
  }

  private static LoadResult run(ClientSettings own, LoadSpec load) {
    try {
      return LoadRun.run(own, load);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private LoadRun named(String name) {
    LoadRun run = open.get(name);
    if (run == null) {
      throw new IllegalArgumentException("no load '" + name + "' is open");
    }
    return run;
  }

  private static List<String> wordsOf(String text) {
    return List.of(text.split(" +", -1));
  }
}
