package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.measure.http.RawConnection;
import dev.hellobench.measure.http.Target;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.suite.Catalogue;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One of the real server jars, on a free port. */
public record TestServer(Execution process, Target target) implements AutoCloseable {

  public static ProcessBuilder command(String name, String... args) {
    ServerModel model = Catalogue.servers().get(name);
    // The quick compiler alone: these tests are short, and none of them is about speed.
    List<String> command =
        new ArrayList<>(
            List.of(
                Needs.jdk(model.minimumJava()).java(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Execution.HOME.resolve(model.jar()).toString()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command);
  }

  public static TestServer start(String name, String... args) throws IOException {
    ProcessBuilder builder = command(name, args);
    builder.command().addAll(List.of("--port", "0"));
    return start(builder);
  }

  public static TestServer start(ProcessBuilder builder) throws IOException {
    Execution process = new Execution(builder);
    try {
      await()
          .pollInterval(Duration.ofMillis(20))
          .atMost(Execution.PATIENCE)
          .until(() -> process.out().contains("\n") || !process.handle().isAlive());
      assertThat(process.out())
          .as(process.err())
          .matches("listening on https?://127\\.0\\.0\\.1:\\d+\n");
      URI address = URI.create(process.out().strip().substring("listening on ".length()));
      return new TestServer(process, new Target(address, true, Duration.ofSeconds(10), Map.of()));
    } catch (RuntimeException | AssertionError e) {
      process.close();
      throw e;
    }
  }

  public InetSocketAddress address() {
    return new InetSocketAddress(target.address().getHost(), target.address().getPort());
  }

  /** How many files and sockets it has open. Only Linux tells. */
  public long descriptors() throws IOException {
    try (Stream<Path> open = Files.list(Path.of("/proc/" + process.handle().pid() + "/fd"))) {
      return open.count();
    }
  }

  public String get(String path) {
    return target.request("GET", path);
  }

  /** A client whose request will keep the server waiting for longer than any test lasts. */
  public RawConnection holdRequestOpen() throws IOException {
    return target.connect().send(get("/sleep?ms=60000"));
  }

  public boolean answersWithin(Duration limit) throws IOException {
    try {
      return new Target(target.address(), true, limit, Map.of()).exchange(get("/hello")).status()
          == 200;
    } catch (SocketTimeoutException e) {
      return false;
    }
  }

  @Override
  public void close() {
    process.close();
  }
}
