package dev.hellobench.model;

/** Masks the secrets in someone else's text. */
public final class Masking {
  private Masking() {}

  /**
   * A line with *** for URL logins, secret query values, flags and headers, and ~ for the home
   * folder.
   */
  public static String text(String line) {
    return dev.hellobench.secret.Masking.text(line);
  }
}
