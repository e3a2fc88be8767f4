package dev.hellobench.netty;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import javax.net.ssl.KeyManagerFactory;

/** A new certificate from the JDK's keytool. Netty's own helper cannot find keytool on Windows. */
final class SelfSignedTls {
  private static final String OPTIONS =
      "-genkeypair -keyalg RSA -keysize 2048 -dname CN=localhost -validity 365 -storetype PKCS12";

  private SelfSignedTls() {}

  static SslContext context() throws IOException, GeneralSecurityException {
    String password = UUID.randomUUID().toString();
    File folder = Files.createTempDirectory("hellobench").toFile();
    File store = new File(folder, "key.p12");
    try {
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
      command.addAll(List.of(OPTIONS.split(" ")));
      command.addAll(List.of("-storepass:env", "KEY_PASSWORD", "-keystore", store.getName()));
      ProcessBuilder keytool =
          new ProcessBuilder(command)
              .directory(folder)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD);
      keytool.environment().put("KEY_PASSWORD", password);
      if (keytool.start().onExit().join().exitValue() != 0) {
        throw new IOException("keytool could not make a certificate");
      }
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(KeyStore.getInstance(store, password.toCharArray()), password.toCharArray());
      return SslContextBuilder.forServer(keys).build();
    } finally {
      store.delete();
      folder.delete();
    }
  }
}
