package dev.hellobench.host.process;

import dev.hellobench.secret.Masking;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Keeps the user's environment from changing what is measured. */
public final class Environment {
  private static final List<String> JVM_OPTIONS =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private Environment() {}

  /** A JVM started from this has the flags of its command line, and no others. */
  public static ProcessBuilder plain(ProcessBuilder builder) {
    builder.environment().keySet().removeAll(JVM_OPTIONS);
    // The system's error messages are looked for in the output, so they have to be in English.
    builder.environment().put("LANGUAGE", "C");
    return builder;
  }

  /** The same for a load tool, which must not measure a proxy. */
  public static ProcessBuilder direct(ProcessBuilder builder) {
    builder.environment().keySet().removeIf(name -> name.matches("(?i)(https?|all)_proxy"));
    return plain(builder);
  }

  /**
   * The JVM options that this process inherited, by their variables, if it has any. Passwords are
   * left out.
   */
  public static Optional<Map<String, String>> inheritedJvmOptions() {
    Map<String, String> options = new TreeMap<>();
    for (String name : JVM_OPTIONS) {
      Optional.ofNullable(System.getenv(name))
          .filter(value -> !value.isBlank())
          .ifPresent(value -> options.put(name, Masking.text(value.strip())));
    }
    return options.isEmpty() ? Optional.empty() : Optional.of(options);
  }

  /** The env command that runs another one in that folder, with those variables added. */
  public static List<String> command(
      List<String> command, Optional<String> folder, Map<String, String> variables) {
    List<String> words = new ArrayList<>(List.of("env"));
    folder.filter(name -> !name.equals(".")).ifPresent(name -> words.addAll(List.of("-C", name)));
    variables.forEach((name, value) -> words.add(name + "=" + value));
    words.addAll(command);
    return words;
  }
}
