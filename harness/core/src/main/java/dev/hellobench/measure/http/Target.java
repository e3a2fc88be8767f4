package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.StandardConstants;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/**
 * A server to send requests to.
 *
 * @param address scheme, host and port
 * @param trustAnyCertificate for a server with a self-signed certificate
 * @param timeout for connecting, and for each whole answer
 * @param headers sent with every request that has no header of that name itself
 */
public record Target(
    URI address, boolean trustAnyCertificate, Duration timeout, Map<String, String> headers) {

  private static final Duration GREETING = Duration.ofMillis(100);
  private static final Pattern IP_ADDRESS = Pattern.compile("[0-9.]+|.*:.*");

  /** The headers stay out, as they can be secret. */
  @Override
  public String toString() {
    return address.toString();
  }

  /** An HTTP/1.1 request without a body. */
  public String request(String method, String path, String... own) {
    return request(method + " " + path + " HTTP/1.1", List.of(own));
  }

  String request(String requestLine, List<String> own) {
    Map<String, String> usual = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    usual.put("Host", address.getRawAuthority());
    usual.putAll(headers);
    own.forEach(line -> usual.remove(line.replaceFirst(":.*", "")));
    StringJoiner lines = new StringJoiner("\r\n", "", "\r\n\r\n").add(requestLine);
    usual.forEach((name, value) -> lines.add(name + ": " + value));
    own.forEach(lines::add);
    return lines.toString();
  }

  /** The scenario's request, as a load tool sends it, with one character for each byte. */
  String request(Scenario scenario, boolean http10) {
    Request request = scenario.sends();
    List<String> own = new ArrayList<>(request.headerLines());
    own.add(scenario.keepAlive() ? "Connection: keep-alive" : "Connection: close");
    byte[] body = request.bodyBytes();
    if (request.hasBody()) {
      own.add("Content-Length: " + body.length);
    }
    return request(
            request.method() + " " + scenario.path() + (http10 ? " HTTP/1.0" : " HTTP/1.1"), own)
        + new String(body, ISO_8859_1);
  }

  public RawConnection connect() throws IOException {
    Socket socket = openSocket(address, timeout);
    try {
      socket.setTcpNoDelay(true);
      socket.setSoTimeout((int) timeout.toMillis());
      return new RawConnection(
          address.getScheme().equals("https") ? secure(socket) : socket, timeout);
    } catch (IOException e) {
      socket.close();
      throw e;
    }
  }

  /** Tests the connection. It sends a request, because an empty one crashes some servers. */
  public void greet(String path) throws IOException {
    try (RawConnection connection = connect()) {
      try {
        connection.send(request("GET", path, "Connection: close")).drain(0, GREETING);
      } catch (IOException e) {
        // Other checks look at the answer.
      }
    }
  }

  /** Sends one request on a connection of its own. */
  public Reply exchange(String request) throws IOException {
    try (RawConnection connection = connect()) {
      return connection.send(request).receive();
    }
  }

  private Socket secure(Socket plain) throws IOException {
    String host = ServerUrl.host(address);
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trustAnyCertificate ? new TrustManager[] {new TrustAnyone()} : null, null);
      SSLSocket socket =
          (SSLSocket) context.getSocketFactory().createSocket(plain, host, plain.getPort(), true);
      SSLParameters parameters = socket.getSSLParameters();
      if (!trustAnyCertificate) {
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
      }
      // By itself the JDK sends no name that lacks a dot or has an underscore.
      if (!IP_ADDRESS.matcher(host).matches()) {
        byte[] name = host.replaceFirst("\\.$", "").getBytes(ISO_8859_1);
        parameters.setServerNames(
            List.of(new SNIServerName(StandardConstants.SNI_HOST_NAME, name) {}));
      }
      socket.setSSLParameters(parameters);
      socket.startHandshake();
      return socket;
    } catch (GeneralSecurityException e) {
      throw new IOException("this Java cannot set up TLS", e);
    }
  }

  private static final class TrustAnyone implements X509TrustManager {
    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type) {}

    @Override
    public X509Certificate[] getAcceptedIssuers() {
      return new X509Certificate[0];
    }
  }

  /** Tries each address of the host's name in turn, each for that long. */
  public static Socket openSocket(URI origin, Duration limit) throws IOException {
    List<IOException> failures = new ArrayList<>();
    for (InetAddress address : InetAddress.getAllByName(ServerUrl.host(origin))) {
      Socket socket = new Socket(Proxy.NO_PROXY);
      try {
        socket.connect(
            new InetSocketAddress(address, ServerUrl.port(origin)), (int) limit.toMillis());
        // The system can give the socket the very port that it asks for, if nobody listens there.
        if (socket.getLocalSocketAddress().equals(socket.getRemoteSocketAddress())) {
          throw new ConnectException("Connection refused");
        }
        return socket;
      } catch (IOException e) {
        socket.close();
        failures.add(e);
      }
    }
    throw failures.get(0);
  }
}
