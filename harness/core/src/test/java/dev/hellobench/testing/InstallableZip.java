package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Versions;
import java.io.IOException;
import java.nio.file.Path;

/** The zip that the build has made for users. */
public final class InstallableZip {
  private InstallableZip() {}

  public static Path file() {
    return Execution.HOME.resolve(
        "target/hellobench-" + Versions.libraries().get("hellobench") + ".zip");
  }

  /**
   * Returns the hellobench folder in it. It uses unzip, since Java would lose the right to execute.
   */
  public static Path unpack(Path target) throws IOException {
    Execution.Ended ended =
        Execution.run(
            new ProcessBuilder("unzip", "-q", file().toString(), "-d", target.toString()));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    return target.resolve(file().getFileName().toString().replace(".zip", ""));
  }
}
