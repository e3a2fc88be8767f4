package dev.hellobench.host.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerLogTest {
  @TempDir Path folder;

  private String causeIn(String log) throws IOException {
    return ServerLog.cause(ServerLog.excerpt(Files.writeString(folder.resolve("log"), log)))
        .orElseThrow();
  }

  @Test
  void theFirstCauseIsFoundFarAboveTheEnd() throws IOException {
    String log =
        "Exception in thread \"main\" java.lang.IllegalStateException: no start\n"
            + "\tat A.main(A.java:3)\n"
            + "Caused by: java.net.BindException: Address already in use\n"
            + "\t... 1 more\n";

    assertThat(
            causeIn(log + "closing a pool\n".repeat(20) + "java.lang.InterruptedException\nbye\n"))
        .isEqualTo("java.net.BindException: Address already in use");
  }

  @Test
  void springBootsOwnDescriptionIsPreferred() throws IOException {
    assertThat(
            causeIn(
                "WARN a.ContextException: failed\n\n"
                    + "Description:\n\n"
                    + "Port 8080 is in use.\n\n"
                    + "Action:\n\n"
                    + "Stop it.\n"))
        .isEqualTo("Port 8080 is in use.");
  }

  @Test
  void springBootsDescriptionIsFoundFarAboveTheEnd() throws IOException {
    assertThat(causeIn("Description:\n\nPort 8080 is in use.\n" + "closing a pool\n".repeat(20)))
        .isEqualTo("Port 8080 is in use.");
  }

  @Test
  void withoutAnExceptionItIsTheLastLine() throws IOException {
    assertThat(causeIn("starting\nusage: Server PORT\n")).isEqualTo("usage: Server PORT");
  }
}
