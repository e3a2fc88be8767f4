package dev.hellobench.generator;

import static dev.hellobench.generator.ScriptedServer.send;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TlsTest {
  private static final String PASSWORD = "throwaway";
  private static KeyManagerFactory keys;

  private final LoadBuilder load = new LoadBuilder();

  @BeforeAll
  static void makeASelfSignedCertificate(@TempDir Path folder) throws Exception {
    File store = folder.resolve("keys.p12").toFile();
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
    command.addAll(List.of("-genkeypair -keyalg EC -dname CN=elsewhere -storepass".split(" ")));
    command.addAll(List.of(PASSWORD, "-keystore", store.toString()));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(store, PASSWORD.toCharArray()), PASSWORD.toCharArray());
  }

  private Totals against(String protocol, ScriptedServer.Behaviour behaviour) throws Exception {
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    SSLServerSocket listener =
        (SSLServerSocket) ScriptedServer.listen(context.getServerSocketFactory());
    listener.setEnabledProtocols(new String[] {protocol});
    try (ScriptedServer server = new ScriptedServer(listener, behaviour)) {
      Totals totals = load.run(server.url()).totals();
      assertThat(totals.completed).isEqualTo(server.requests.get());
      return totals;
    }
  }

  @ParameterizedTest
  @CsvSource({"TLSv1.3, true", "TLSv1.3, false", "TLSv1.2, true", "TLSv1.2, false"})
  void aBodyOfManyRecordsArrivesWhole(String protocol, boolean keepAlive) throws Exception {
    load.insecure = true;
    load.keepAlive = keepAlive;
    load.body = "0123456789".repeat(20_000);
    String length = keepAlive ? "Content-Length: 200000\r\n" : "";
    Totals totals =
        against(
            protocol,
            (number, socket) ->
                send(socket, "HTTP/1.1 200 OK\r\n" + length + "\r\n" + load.body) && keepAlive);

    assertThat(totals.firstErrors).isEmpty();
    assertThat(totals.ok).isPositive().isEqualTo(totals.sent);
  }

  @Test
  void aSelfSignedCertificateIsRefusedWithoutTheFlag() throws Exception {
    Totals totals = against("TLSv1.3", ScriptedServer.always(ScriptedServer.HELLO));

    assertThat(totals.completed).isZero();
    assertThat(totals.errors).containsOnlyKeys(ErrorKind.CONNECT);
    assertThat(totals.firstErrors.get(ErrorKind.CONNECT)).contains("certification path");
  }
}
