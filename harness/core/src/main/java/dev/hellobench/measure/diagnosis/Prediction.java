package dev.hellobench.measure.diagnosis;

import dev.hellobench.text.Durations;
import java.time.Duration;

/**
 * Little's law for requests that do nothing but wait: rate = requests at once / time of each.
 *
 * @param atOnce the connections, or the threads that the requests block if those are fewer
 * @param each measured on the idle server, since a sleep lasts longer than it is asked to
 */
public record Prediction(int atOnce, Duration each) {

  public double requestsPerSecond() {
    return atOnce / Durations.inSeconds(each);
  }
}
