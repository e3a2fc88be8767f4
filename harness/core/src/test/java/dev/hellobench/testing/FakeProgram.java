package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A shell script that takes the place of a program. */
public final class FakeProgram {
  /** The lines of a script that prints what sb does after 1,000 requests, 5 of which failed. */
  public static final String SB_SUMMARY =
      """
      printf '\\r1\\t(RPS: 0,9)\\t\\t\\t\\r\\n-----Finished!-----\\r\\n'
      printf 'Status 200:    995\\r\\nStatus 303:    5\\r\\n\\r\\n'
      printf 'RPS: 200,0 (requests/second)\\r\\nMax: 9ms\\r\\n  99%%\\tbelow 4ms\\r\\n'
      """;

  /** Follows {@link #SB_SUMMARY}: the log of those requests, which came at 1,000 a second. */
  public static final String SB_LOG =
      """
      for report; do :; done; mkdir "$report"
      printf '2026-03-01T10:00:00.%03d\\t0\\t200\\t1\\r\\n' $(seq 0 999) > "$report/run.log"
      """;

  private FakeProgram() {}

  public static void install(Path folder, String name, String script) throws IOException {
    Path file =
        Files.writeString(Files.createDirectories(folder).resolve(name), "#!/bin/sh\n" + script);
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  /** A Java without the JDK's tools, such as jstat. */
  public static void installRuntime(Path home) throws IOException {
    install(home.resolve("bin"), "java", "exec '" + Jdk.current().java() + "' \"$@\"\n");
  }

  public static ProcessBuilder onlyOnPath(Path folder, ProcessBuilder builder) {
    builder.environment().keySet().removeIf("PATH"::equalsIgnoreCase);
    builder.environment().put("PATH", folder.toString());
    return builder;
  }

  public static ProcessBuilder firstOnPath(Path folder, ProcessBuilder builder) {
    builder.environment().put("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    return builder;
  }
}
