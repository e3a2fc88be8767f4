package dev.hellobench.measure.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hellobench.measure.http.Target;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks if a server is up. It sends a request, as some servers crash on an empty connection. */
final class ReadinessCheck {
  private static final Duration CONNECT_LIMIT = Duration.ofSeconds(3);

  private static final Duration REST_LIMIT = Duration.ofMillis(100);
  private static final int LONGEST_ANSWER = 1 << 16;
  private static final Pattern INTERIM = Pattern.compile("(?s)HTTP/1\\.1 1.*\n\r?\n");

  private ReadinessCheck() {}

  static boolean connects(URI server) {
    try (Socket socket = Target.openSocket(server, CONNECT_LIMIT)) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }

  /** The start of its answer, whatever that is, after any interim ones. Empty if there is none. */
  static Optional<String> answer(URI server, String path, Duration limit) {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    try (Socket socket = Target.openSocket(server, CONNECT_LIMIT)) {
      String headers = "Host: " + server.getRawAuthority() + "\r\nConnection: close\r\n";
      String request = "GET " + path + " HTTP/1.1\r\n" + headers + "\r\n";
      socket.getOutputStream().write(request.getBytes(ISO_8859_1));
      socket.setSoTimeout((int) limit.toMillis());
      InputStream in = new BufferedInputStream(socket.getInputStream());
      for (int count = 0; count < LONGEST_ANSWER; count++) {
        int next = in.read();
        if (next < 0) {
          break;
        }
        answer.write(next);
        if (next == '\n' && INTERIM.matcher(answer.toString(ISO_8859_1)).matches()) {
          answer.reset();
        }
        socket.setSoTimeout((int) (answer.size() == 0 ? limit : REST_LIMIT).toMillis());
      }
    } catch (IOException e) {
      // What came before it counts.
    }
    return Optional.of(answer.toString(ISO_8859_1)).filter(text -> !text.isEmpty());
  }
}
