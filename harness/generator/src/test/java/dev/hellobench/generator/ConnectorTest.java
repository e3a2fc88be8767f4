package dev.hellobench.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.SocketChannel;
import java.util.List;
import javax.net.ServerSocketFactory;
import org.junit.jupiter.api.Test;

class ConnectorTest {
  @Test
  void theAddressThatListensIsFoundWithoutAnEmptyConnection() throws Exception {
    try (ServerSocket listener = ScriptedServer.listen(ServerSocketFactory.getDefault())) {
      Connector connector =
          new Connector(
              List.of(InetAddress.getByName("::1"), listener.getInetAddress()),
              listener.getLocalPort());
      for (int count = 0; count < 2; count++) {
        try (SocketChannel channel = connector.connect();
            Socket accepted = listener.accept()) {
          channel.configureBlocking(true);
          channel.finishConnect();
          assertThat(accepted.getPort()).isEqualTo(channel.socket().getLocalPort());
        }
      }
    }
  }
}
