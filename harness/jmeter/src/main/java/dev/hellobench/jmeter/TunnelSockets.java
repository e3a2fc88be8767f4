package dev.hellobench.jmeter;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.rmi.server.RMISocketFactory;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.TrustManagerFactory;

/**
 * The sockets of JMeter's distributed mode. They use loopback only, and both sides must have the
 * same key. JMeter's own TLS does not work with the fixed ports that an ssh tunnel needs. Without
 * TLS, an engine would run plans for anybody, on every address.
 */
final class TunnelSockets extends RMISocketFactory {
  // The file's permissions protect the key.
  private static final char[] PASSWORD = "changeit".toCharArray();

  private final SSLContext tls = SSLContext.getInstance("TLS");

  TunnelSockets(Path keyFile) throws IOException, GeneralSecurityException {
    KeyStore key = KeyStore.getInstance("JKS");
    try (InputStream in = Files.newInputStream(keyFile)) {
      key.load(in, PASSWORD);
    }
    KeyManagerFactory ours = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    ours.init(key, PASSWORD);
    TrustManagerFactory theirs =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    theirs.init(key);
    tls.init(ours.getKeyManagers(), theirs.getTrustManagers(), null);
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    return tls.getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), port);
  }

  @Override
  public ServerSocket createServerSocket(int port) throws IOException {
    SSLServerSocket socket =
        (SSLServerSocket)
            tls.getServerSocketFactory()
                .createServerSocket(port, 0, InetAddress.getLoopbackAddress());
    socket.setNeedClientAuth(true);
    return socket;
  }
}
