package dev.hellobench.measure.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.ShopServer;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SideBySide
class PortsIT {
  // In its first starts, another socket has its port.
  private static final String SERVER =
      """
      import java.net.*;
      import java.nio.file.*;

      class Late {
        public static void main(String[] args) throws Exception {
          Path starts = Path.of(args[0]);
          Files.writeString(starts, args[3] + "\\n", StandardOpenOption.APPEND);
          InetSocketAddress address = new InetSocketAddress("127.0.0.1", Integer.parseInt(args[3]));
          try (Socket other = new Socket()) {
            if (Files.readAllLines(starts).size() <= Integer.parseInt(args[1])) {
              other.bind(address);
            }
            com.sun.net.httpserver.HttpServer.create(address, 0).start();
          }
          System.out.println("listening on http://127.0.0.1:" + args[3]);
        }
      }
      """;

  @TempDir Path folder;

  private TrialFolder trialFolder() {
    return new TrialFolder(folder, new ChildProcesses());
  }

  private RunningServer start(boolean inSuite, int failedStarts) throws IOException, TrialFailure {
    Path jar = folder.resolve("late.jar");
    ShopServer.tool("javac", Files.writeString(folder.resolve("Late.java"), SERVER).toString());
    ShopServer.tool("jar", "cfe", jar.toString(), "Late", "-C", folder.toString(), "Late.class");
    String starts = Files.createFile(folder.resolve("starts")).toString();
    OwnServer own = OwnServer.of(OwnServer.Kind.JAR, jar.toString(), Optional.empty());
    ServerSpec server =
        new ServerSpec(
            "late",
            own.modelNamed("late"),
            List.of(starts, "" + failedStarts, "--port", "{port}"),
            List.of(),
            Optional.empty(),
            false,
            Optional.of(own).filter(any -> inSuite));
    ServerLauncher launcher =
        new ServerLauncher(
            Execution.HOME, Jdk.current(), List.of(), Optional.empty(), Address.LOOPBACK);
    return new ServerJar(jar, Optional.empty())
        .start(launcher, server, Optional.empty(), trialFolder());
  }

  private List<String> portsGiven() throws IOException {
    return Files.readAllLines(folder.resolve("starts"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aServerWhosePortWasTakenGetsAnother(boolean inSuite) throws Exception {
    try (RunningServer server = start(inSuite, 1)) {
      assertThat(server.takesConnections()).isTrue();
      assertThat(portsGiven()).hasSize(2).endsWith("" + server.address().getPort());
    }
  }

  @Test
  void theThirdFailedStartIsReported() throws IOException {
    assertThatThrownBy(() -> start(false, 99)).hasMessageContaining("exit code 1");
    assertThat(portsGiven()).hasSize(3);
  }

  @Test
  void nobodyElseIsGivenThePortOfAServerThatIsStarting() throws Exception {
    Ports.start(
        Optional.empty(),
        Host.local(),
        Address.LOOPBACK,
        trialFolder(),
        port -> {
          // Linux hands out the ports from 32768 on, and Windows and macOS those from 49152 on.
          assertThat(port).isBetween(20_000, 29_999);
          assertThat(Ports.lock(port)).isEmpty();
          return RunningServer.alreadyAt(Address.LOOPBACK.at("http", port), Optional.empty());
        });
  }
}
