package dev.hellobench.host.machine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TcpSocketTest {
  @Test
  void netstatOfMacosShowsTheSocketsInTimeWait() {
    String output =
        """
        Active Internet connections (including servers)
        Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)
        tcp4       0      0  127.0.0.1.50123        127.0.0.1.8080         TIME_WAIT
        tcp6       0     12  fe80::1%lo0.50124      fe80::1%lo0.8080       ESTABLISHED
        tcp46      0      0  *.8080                 *.*                    LISTEN
        """;
    assertThat(TcpSocket.inNetstatOfMacos(output))
        .containsExactly(
            new TcpSocket(50123, 8080, true),
            new TcpSocket(50124, 8080, false),
            new TcpSocket(8080, 0, false));
  }
}
