package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A shell script that takes the place of a program. */
public final class StandIn {
  private StandIn() {}

  public static void install(Path folder, String name, String script) throws IOException {
    Path file =
        Files.writeString(Files.createDirectories(folder).resolve(name), "#!/bin/sh\n" + script);
    assertThat(file.toFile().setExecutable(true)).isTrue();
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
