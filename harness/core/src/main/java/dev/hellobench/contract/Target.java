package dev.hellobench.contract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hellobench.model.Request;
import dev.hellobench.model.Scenario;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/**
 * A server to send requests to.
 *
 * @param address scheme, host and port
 * @param trustAnyCertificate for a server with a self-signed certificate
 * @param timeout for connecting, and for each whole answer
 */
public record Target(URI address, boolean trustAnyCertificate, Duration timeout) {

  private static final Duration GREETING = Duration.ofMillis(100);

  /** An HTTP/1.1 request without a body. */
  public String request(String method, String path, String... headers) {
    return request(method + " " + path + " HTTP/1.1", List.of(headers));
  }

  String request(String requestLine, List<String> headers) {
    StringJoiner lines = new StringJoiner("\r\n", "", "\r\n\r\n");
    lines.add(requestLine);
    if (headers.stream().noneMatch(header -> header.startsWith("Host:"))) {
      lines.add("Host: " + address.getRawAuthority());
    }
    headers.forEach(lines::add);
    return lines.toString();
  }

  /** The scenario's request, as a load tool sends it, with one character for each byte. */
  String request(Scenario scenario, boolean http10) {
    Request request = scenario.sends();
    List<String> headers = new ArrayList<>(request.headerLines());
    headers.add(scenario.keepAlive() ? "Connection: keep-alive" : "Connection: close");
    request.body().ifPresent(any -> headers.add("Content-Length: " + request.bodyBytes().length));
    return request(
            request.method() + " " + scenario.path() + (http10 ? " HTTP/1.0" : " HTTP/1.1"),
            headers)
        + new String(request.bodyBytes(), ISO_8859_1);
  }

  public Wire connect() throws IOException {
    boolean tls = address.getScheme().equals("https");
    int port = address.getPort() >= 0 ? address.getPort() : tls ? 443 : 80;
    Socket socket = new Socket(Proxy.NO_PROXY);
    try {
      socket.connect(new InetSocketAddress(address.getHost(), port), (int) timeout.toMillis());
      socket.setTcpNoDelay(true);
      socket.setSoTimeout((int) timeout.toMillis());
      return new Wire(tls ? secure(socket, port) : socket, timeout);
    } catch (IOException e) {
      socket.close();
      throw e;
    }
  }

  /** Sees that it takes a connection. One that asks for nothing ends some first servers. */
  public void greet() throws IOException {
    try (Wire wire = connect()) {
      try {
        wire.send(request("GET", "/", "Connection: close")).drain(0, GREETING);
      } catch (IOException e) {
        // How it answers is for others to judge.
      }
    }
  }

  /** Sends one request on a connection of its own. */
  public Reply exchange(String request) throws IOException {
    try (Wire wire = connect()) {
      return wire.send(request).receive();
    }
  }

  private Socket secure(Socket plain, int port) throws IOException {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trustAnyCertificate ? new TrustManager[] {new TrustAnyone()} : null, null);
      SSLSocket socket =
          (SSLSocket) context.getSocketFactory().createSocket(plain, address.getHost(), port, true);
      if (!trustAnyCertificate) {
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        socket.setSSLParameters(parameters);
      }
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
}
