package dev.hellobench.secret;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells by its name whether a flag or a query parameter holds a secret. */
final class SecretNames {
  private static final Pattern CERTAIN =
      Pattern.compile(
          "(?i)passw(or)?d|passphrase|secret|token|credential|(api|access|private|license|account)[-_.]?key");
  private static final Pattern LIKELY =
      Pattern.compile(
          "(?i)signature|authorization|cookie|sess(ion)?[-_.]?id|(store|key|db)pass|(app|auth|sign|master)key");
  // Only as whole words, or "keyword", "author" and "bypass" would count.
  private static final Set<String> WORDS =
      Set.of(
          "key", "keys", "pass", "pwd", "pw", "pin", "auth", "sig", "sign", "sid", "session", "jwt",
          "bearer", "otp", "hmac", "salt", "ticket", "dsn", "appid", "creds");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");

  private SecretNames() {}

  static boolean isSecret(String name) {
    if (name.matches("-*no-.*")) {
      return false; // A switch such as --no-pin has no value.
    }
    return isCertain(name)
        || LIKELY.matcher(name).find()
        || BETWEEN_WORDS
            .splitAsStream(name)
            .anyMatch(word -> WORDS.contains(word.toLowerCase(Locale.ROOT)));
  }

  /** A stricter test, for names that the user did not give us, such as inherited variables. */
  static boolean isCertain(String name) {
    return CERTAIN.matcher(name).find();
  }
}
