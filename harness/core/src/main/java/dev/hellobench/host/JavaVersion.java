package dev.hellobench.host;

import dev.hellobench.text.Message;
import java.util.Optional;

/** Which Java a server ran on. */
public record JavaVersion(int feature, String version, String vendor) {
  /** The oldest Java that can be measured, with a textbook server or a user's own. */
  public static final int OLDEST = 8;

  /** What the harness, its load tools and the tuned servers need. */
  public static final int OF_OUR_JARS = 17;

  /** Why something that needs that version cannot run on this one, to follow its name. */
  public Optional<Message> obstacleTo(int minimum) {
    return feature >= minimum
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "needs Java {0} or newer, and this is Java {1}. Pass --jdk with the folder of a"
                    + " newer JDK; 'hellobench doctor' lists those installed.",
                minimum, feature));
  }

  public String describe() {
    return vendor.isEmpty() ? version : version + " (" + vendor + ")";
  }
}
