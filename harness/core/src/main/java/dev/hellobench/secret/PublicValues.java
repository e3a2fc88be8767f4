package dev.hellobench.secret;

import java.util.regex.Pattern;

/** The headers, variables and bodies that are known to hold no secret. All others are withheld. */
public final class PublicValues {
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)accept(-charset|-encoding|-language)?|cache-control|connection|content-(encoding|language|length|type)|host|pragma|range|te|user-agent");
  private static final Pattern VARIABLE =
      Pattern.compile(
          "PORT|HOST|LANG|LC_ALL|TZ|NODE_ENV|GOMAXPROCS|GOGC|WEB_CONCURRENCY|PYTHONUNBUFFERED|SPRING_PROFILES_ACTIVE");
  private static final Pattern SETTING = Pattern.compile("(?i)true|false|on|off|yes|no|[0-9]{1,2}");
  private static final Pattern THIS_MACHINE =
      Pattern.compile("(https?://)?(localhost|127\\.0\\.0\\.1|0\\.0\\.0\\.0)?[:/]?");
  private static final Pattern BODY = Pattern.compile("\\s*(\\{}|\\[])?\\s*");

  private PublicValues() {}

  public static boolean header(String name) {
    return HEADER.matcher(name).matches();
  }

  public static boolean variable(String name, String value) {
    return VARIABLE.matcher(name).matches()
        || (!SecretNames.isSecret(name) && SETTING.matcher(value).matches());
  }

  public static boolean body(String text) {
    return BODY.matcher(text).matches();
  }

  /** Also true for an empty text. */
  public static boolean address(String text) {
    return THIS_MACHINE.matcher(text).matches();
  }
}
