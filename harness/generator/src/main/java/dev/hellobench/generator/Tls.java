package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.StandardConstants;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;

/** Makes the TLS engines for one server. */
final class Tls {
  private final String host;
  private final int port;
  private final List<SNIServerName> serverNames;
  private final SSLContext context;

  Tls(String host, int port, boolean trustAnyCertificate) {
    this.host = host;
    this.port = port;
    boolean isAddress = host.matches("[0-9.]+|.*:.*");
    byte[] name = host.replaceFirst("\\.$", "").getBytes(US_ASCII);
    serverNames =
        isAddress
            ? List.of()
            : List.of(new SNIServerName(StandardConstants.SNI_HOST_NAME, name) {});
    try {
      context = SSLContext.getInstance("TLS");
      context.init(
          null, trustAnyCertificate ? new TrustManager[] {new TrustAnyCertificate()} : null, null);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has TLS", e);
    }
  }

  SSLEngine newEngine() throws SSLException {
    SSLEngine engine = context.createSSLEngine(host, port);
    engine.setUseClientMode(true);
    SSLParameters parameters = engine.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    // By default, the JDK does not send a name that has no dot or has an underscore.
    parameters.setServerNames(serverNames);
    engine.setSSLParameters(parameters);
    engine.beginHandshake();
    return engine;
  }

  /** An extended trust manager also replaces the JDK's check of the host name. */
  private static final class TrustAnyCertificate extends X509ExtendedTrustManager {
    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type) {}

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket) {}

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type) {}

    @Override
    public X509Certificate[] getAcceptedIssuers() {
      return new X509Certificate[0];
    }
  }
}
