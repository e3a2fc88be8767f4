package dev.hellobench.stats;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.linear.SingularValueDecomposition;

/**
 * Compares servers within their rounds. A reading is taken to be the server's level, times the
 * machine's speed in that round, times noise. On logarithms, that is a two-way analysis of variance
 * with the rounds as blocks. A server may lack some rounds.
 */
public final class RoundModel {
  // A few rounds may agree by chance, and no two JVMs are closer than this.
  private static final double LEAST_DEVIATION = 0.01;

  // With fewer, as when only two servers have a second round, every interval would be huge.
  private static final int ENOUGH_FREEDOM = 3;

  /** A positive figure of one fresh JVM. */
  public record Reading(int round, double value) {}

  private final int[] counts;
  private final double[] logLevels;

  // For each server: the share of its readings in each round, and that times the rounds' inverse.
  private final RealVector[] shares;
  private final RealVector[] weightedShares;

  private final int freedom;
  private final double deviation;

  /** Each server has at least one reading. Other methods name a server by its place here. */
  public RoundModel(List<List<Reading>> servers) {
    List<Integer> rounds =
        servers.stream().flatMap(List::stream).map(Reading::round).distinct().toList();
    counts = servers.stream().mapToInt(List::size).toArray();
    shares = new RealVector[counts.length];
    logLevels = new double[counts.length];

    // The least-squares equations of the rounds, after the servers' levels are taken out.
    RealMatrix equations = MatrixUtils.createRealMatrix(rounds.size(), rounds.size());
    RealVector totals = MatrixUtils.createRealVector(rounds.size());
    for (int server = 0; server < counts.length; server++) {
      List<Reading> own = servers.get(server);
      logLevels[server] = own.stream().mapToDouble(RoundModel::log).average().orElseThrow();
      shares[server] = MatrixUtils.createRealVector(rounds.size());
      for (Reading reading : own) {
        int round = rounds.indexOf(reading.round());
        shares[server].addToEntry(round, 1.0 / counts[server]);
        equations.addToEntry(round, round, 1);
        totals.addToEntry(round, log(reading) - logLevels[server]);
      }
      equations =
          equations.subtract(
              shares[server].mapMultiply(counts[server]).outerProduct(shares[server]));
    }
    RealMatrix inverse = pseudoInverse(equations);
    RealVector speeds = inverse.operate(totals);
    weightedShares = Stream.of(shares).map(inverse::operate).toArray(RealVector[]::new);

    double squares = 0;
    for (int server = 0; server < counts.length; server++) {
      logLevels[server] -= shares[server].dotProduct(speeds);
      for (Reading reading : servers.get(server)) {
        double expected = logLevels[server] + speeds.getEntry(rounds.indexOf(reading.round()));
        squares += Math.pow(log(reading) - expected, 2);
      }
    }
    int fittedRounds = (int) Math.round(inverse.multiply(equations).getTrace());
    freedom = IntStream.of(counts).sum() - counts.length - fittedRounds;
    deviation = deviation(squares, freedom);
  }

  /** The noise of one reading's logarithm, pooled over all servers. */
  private static double deviation(double residualSquares, int freedom) {
    return Math.max(LEAST_DEVIATION, Math.sqrt(residualSquares / Math.max(1, freedom)));
  }

  /** The geometric mean of its readings, corrected for the rounds that it lacks. */
  public double level(int server) {
    return Math.exp(logLevels[server]);
  }

  public boolean hasIntervals() {
    return counts.length > 1 && freedom >= Math.min(ENOUGH_FREEDOM, counts.length - 1);
  }

  /**
   * Tukey's interval for the first one's level divided by the second one's. The intervals of all
   * pairs hold together, with 95% confidence.
   */
  public Optional<Interval> interval(int first, int second) {
    if (!hasIntervals()) {
      return Optional.empty();
    }
    double ofUnequalRounds =
        shares[first]
            .subtract(shares[second])
            .dotProduct(weightedShares[first].subtract(weightedShares[second]));
    double variance = 1.0 / counts[first] + 1.0 / counts[second] + ofUnequalRounds;
    double margin =
        StudentizedRange.quantile(counts.length, freedom) * deviation * Math.sqrt(variance / 2);
    double difference = logLevels[first] - logLevels[second];
    return Optional.of(new Interval(Math.exp(difference - margin), Math.exp(difference + margin)));
  }

  /** The equations are singular, as only the differences between rounds can be known. */
  private static RealMatrix pseudoInverse(RealMatrix equations) {
    SingularValueDecomposition parts = new SingularValueDecomposition(equations);
    // The library's own limit is so low that it takes rounding errors for information.
    double[] inverted =
        DoubleStream.of(parts.getSingularValues())
            .map(each -> each > 1e-8 ? 1 / each : 0)
            .toArray();
    return parts
        .getV()
        .multiply(MatrixUtils.createRealDiagonalMatrix(inverted))
        .multiply(parts.getUT());
  }

  private static double log(Reading reading) {
    return Math.log(reading.value());
  }
}
