package dev.hellobench.host;

import java.util.Optional;

/** Which Java a server ran on. */
public record JavaVersion(int feature, String version, String vendor) {
  /** The oldest Java that the servers and the harness run on. */
  public static final int OLDEST = 17;

  /** Why something that needs that version cannot run on this one, to follow its name. */
  public Optional<String> obstacleTo(int minimum) {
    return feature >= minimum
        ? Optional.empty()
        : Optional.of(
            "needs Java "
                + minimum
                + " or newer, and this is Java "
                + feature
                + ". Pass --jdk with the folder of a newer JDK; 'hellobench doctor' lists those"
                + " installed.");
  }

  public String describe() {
    return vendor.isEmpty() ? version : version + " (" + vendor + ")";
  }
}
