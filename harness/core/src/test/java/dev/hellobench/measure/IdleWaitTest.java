package dev.hellobench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Host;
import dev.hellobench.host.machine.PortPool;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.probe.MachineProbe;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.testing.Needs;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;

class IdleWaitTest {
  private static Load loadOn(ServerSocket server) {
    return new Load(
        URI.create("http://127.0.0.1:" + server.getLocalPort()),
        Catalogue.scenarios().get("hello"),
        1,
        Duration.ofSeconds(1),
        Duration.ofSeconds(1),
        1,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        false);
  }

  @Test
  @DisabledIfEnvironmentVariable(
      named = Needs.WINE,
      matches = ".+",
      disabledReason = "Wine cannot list sockets")
  void aPortInTimeWaitIsWaitedForUpToTheLimitAndThenReported() throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Socket client = new Socket(server.getInetAddress(), server.getLocalPort());
      int port = client.getLocalPort();
      client.close();
      server.accept().close();
      Duration limit = Duration.ofMillis(300);

      MachineState seen =
          new IdleWait(
                  () ->
                      new MachineProbe(
                          Optional.empty(),
                          () -> Duration.ZERO,
                          Host.local(),
                          List.of(Host.local())),
                  Optional.of(new PortPool(port, port, false)))
              .await(loadOn(server), true, limit);

      assertThat(seen.waited()).isGreaterThanOrEqualTo(limit);
      assertThat(seen.ports().orElseThrow().free()).isZero();
      assertThat(seen.ports().orElseThrow().timeWait()).isPositive();
      assertThat(new PortPool(port, port, true).freePortsFor(server.getLocalPort()).free()).isOne();
    }
  }
}
