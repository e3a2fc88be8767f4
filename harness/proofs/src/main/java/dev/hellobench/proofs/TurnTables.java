package dev.hellobench.proofs;

import dev.hellobench.stats.Interval;
import dev.hellobench.stats.RoundModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables about turns in docs/performance.md, from what {@link TurnAccuracy} has stored. */
final class TurnTables {
  static final String UNBROKEN = ", unbroken";
  static final String COPIES = "copies";

  private static final int ROUNDS_IN_A_RUN = 4;

  private TurnTables() {}

  static String of(Path folder) throws IOException {
    Rounds hello = Rounds.read(folder, "hello");
    return String.join(
        "\n",
        bias(hello, Rounds.read(folder, "hello-close")),
        floor(hello),
        copies(Rounds.read(folder, COPIES)));
  }

  private static String bias(Rounds hello, Rounds close) {
    StringBuilder lines =
        new StringBuilder("| server | `hello` | `hello-close` |\n|---|---|---|\n");
    Stream.concat(servers(hello).stream(), servers(close).stream())
        .distinct()
        .forEach(
            server ->
                lines.append(row("`" + server + "`", bias(hello, server), bias(close, server))));
    return lines.toString();
  }

  /** How much more the turns raise this server's figure than they raise that of the average one. */
  private static String bias(Rounds rounds, String server) {
    List<Double> own = rounds.ratios(server, server + UNBROKEN);
    List<Double> relative = new ArrayList<>();
    for (int repeat = 0; repeat < own.size(); repeat++) {
      double logs = 0;
      for (String other : servers(rounds)) {
        logs += Math.log(rounds.ratios(other, other + UNBROKEN).get(repeat));
      }
      relative.add(own.get(repeat) / Math.exp(logs / servers(rounds).size()));
    }
    return estimate(relative);
  }

  private static String floor(Rounds hello) {
    StringBuilder lines =
        new StringBuilder("| multiple of `floor` | in turns | unbroken |\n|---|---|---|\n");
    for (String server : List.of("nio-reactor", "netty")) {
      lines.append(
          row(
              "`" + server + "`",
              estimate(hello.ratios(server, "floor")),
              estimate(hello.ratios(server + UNBROKEN, "floor" + UNBROKEN))));
    }
    return lines.toString();
  }

  /** Each two copies, in each four rounds, are compared as a run of just those two would do it. */
  private static String copies(Rounds rounds) {
    List<String> names = servers(rounds);
    int compared = 0;
    int toldApart = 0;
    for (int first = 0;
        first + ROUNDS_IN_A_RUN <= rounds.readings().size();
        first += ROUNDS_IN_A_RUN) {
      for (int one = 0; one < names.size(); one++) {
        for (String other : names.subList(0, one)) {
          Interval ratio =
              new RoundModel(List.of(run(rounds, names.get(one), first), run(rounds, other, first)))
                  .interval(0, 1)
                  .orElseThrow();
          compared++;
          toldApart += ratio.low() > 1 || ratio.high() < 1 ? 1 : 0;
        }
      }
    }
    return "| comparisons of a server with its copy | told apart |\n|---|---|\n"
        + row(Integer.toString(compared), Integer.toString(toldApart));
  }

  private static List<RoundModel.Reading> run(Rounds rounds, String server, int firstRound) {
    return IntStream.range(firstRound, firstRound + ROUNDS_IN_A_RUN)
        .mapToObj(round -> new RoundModel.Reading(round, rounds.values(server).get(round)))
        .toList();
  }

  private static List<String> servers(Rounds rounds) {
    return rounds.readings().get(0).keySet().stream()
        .filter(name -> !name.endsWith(UNBROKEN))
        .toList();
  }

  private static String estimate(List<Double> ratios) {
    return Estimate.ofRatios(ratios).map(Estimate::toString).orElse("");
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
