import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/**
 * An HTTP server that starts a thread for each request. A slow client delays nobody else. But
 * starting a thread costs more than a short request does, and nothing limits their number.
 *
 * <p>Run it with {@code java ThreadPerRequest.java}, and open http://127.0.0.1:8802/.
 */
public class ThreadPerRequest {
  public static void main(String[] args) throws IOException {
    int port = args.length > 0 ? Integer.parseInt(args[0]) : 8802;
    // The system keeps up to 50 new connections waiting until we accept them: the backlog.
    try (ServerSocket listener = new ServerSocket(port, 50, InetAddress.getLoopbackAddress())) {
      System.out.println("listening on http://127.0.0.1:" + listener.getLocalPort());
      while (true) {
        Socket client = listener.accept(); // Waits until a client connects.
        new Thread(() -> serve(client)).start();
      }
    }
  }

  /** Answers one request, and closes the connection. */
  private static void serve(Socket client) {
    try (Socket socket = client) {
      // A client that connects and sends nothing must not keep this thread for ever.
      socket.setSoTimeout(5000);
      if (readRequest(socket)) {
        writeResponse(socket);
      }
    } catch (IOException | NumberFormatException e) {
      // One broken client is no reason to stop the server.
      System.err.println("A request failed: " + e);
    }
  }

  /**
   * Reads all of the request. If we closed the socket with unread bytes, the system would reset the
   * connection, and the client could lose our answer.
   *
   * @return false if the client left before its request ended
   */
  private static boolean readRequest(Socket socket) throws IOException {
    // In ISO-8859-1, one byte is one character.
    BufferedReader in =
        new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
    long bodyLength = 0;
    // First comes a line such as "GET /hello HTTP/1.1", then the headers, then an empty line.
    // Do not read until the input ends: the client keeps its side open, and waits for us.
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (line.isEmpty()) {
        return in.skip(bodyLength) == bodyLength;
      }
      if (line.regionMatches(true, 0, "Content-Length:", 0, 15)) {
        bodyLength = Math.max(0, Long.parseLong(line.substring(15).trim()));
      }
    }
    return false;
  }

  private static void writeResponse(Socket socket) throws IOException {
    String body = "Hello, World!";
    // Each line ends with \r\n. println would write only \n on Linux and macOS.
    String response =
        "HTTP/1.1 200 OK\r\n"
            + "Content-Type: text/plain; charset=utf-8\r\n"
            // This tells the client where the body ends. It counts bytes, not characters.
            + ("Content-Length: " + body.getBytes(UTF_8).length + "\r\n")
            // Without this, the client would send its next request into a closed connection.
            + "Connection: close\r\n"
            + "\r\n"
            + body;
    socket.getOutputStream().write(response.getBytes(UTF_8));
  }
}
