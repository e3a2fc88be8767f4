package dev.hellobench.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hellobench.model.Sockets;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** Sees whether a server is up. It sends a whole request, as an empty connection ends some. */
final class Knock {
  private static final Duration CONNECT_LIMIT = Duration.ofSeconds(3);
  private static final Duration ANSWER_LIMIT = Duration.ofSeconds(5);
  private static final Duration REST_LIMIT = Duration.ofMillis(100);
  private static final int LONGEST_ANSWER = 1 << 16;

  private Knock() {}

  static boolean connects(URI server) {
    try (Socket socket = Sockets.connect(server, CONNECT_LIMIT)) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }

  /** The start of its answer, whatever that is. Empty if there is none. */
  static Optional<String> answer(URI server, String path) {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    try (Socket socket = Sockets.connect(server, CONNECT_LIMIT)) {
      String request =
          "GET "
              + path
              + " HTTP/1.1\r\nHost: "
              + server.getRawAuthority()
              + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(ISO_8859_1));
      socket.setSoTimeout((int) ANSWER_LIMIT.toMillis());
      InputStream in = new BufferedInputStream(socket.getInputStream());
      for (int next = in.read(); next >= 0 && answer.size() < LONGEST_ANSWER; next = in.read()) {
        answer.write(next);
        socket.setSoTimeout((int) REST_LIMIT.toMillis());
      }
    } catch (IOException e) {
      // What came before it counts.
    }
    return Optional.of(answer.toString(ISO_8859_1)).filter(text -> !text.isEmpty());
  }
}
