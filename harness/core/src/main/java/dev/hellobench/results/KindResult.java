package dev.hellobench.results;

import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.stats.Histograms;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One kind of request in a mix, over all rounds of a row.
 *
 * @param failed those that failed or got no answer. They count in the latency with their wait
 */
public record KindResult(long requests, long failed, Histograms latency) {
  /** In the order of the mix. Empty if there is none. */
  static List<KindResult> of(List<Measurement> rounds) {
    List<List<LoadDetail.Group>> all =
        rounds.stream()
            .flatMap(round -> round.load().detail().flatMap(LoadDetail::kinds).stream())
            .toList();
    return IntStream.range(0, all.stream().mapToInt(List::size).min().orElse(0))
        .mapToObj(place -> sum(all.stream().map(kinds -> kinds.get(place)).toList()))
        .toList();
  }

  private static KindResult sum(List<LoadDetail.Group> rounds) {
    return new KindResult(
        rounds.stream().mapToLong(LoadDetail.Group::requests).sum(),
        rounds.stream().mapToLong(LoadDetail.Group::failed).sum(),
        new Histograms(rounds.stream().flatMap(round -> round.histogram().stream()).toList()));
  }
}
