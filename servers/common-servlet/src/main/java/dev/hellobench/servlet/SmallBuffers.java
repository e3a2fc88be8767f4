package dev.hellobench.servlet;

import org.apache.coyote.http11.Http11NioProtocol;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;

/**
 * Tomcat's usual protocol, with buffers that fit our small messages. By default each waiting
 * request holds some 100 KB, so 5,000 of them fill the heap. Larger messages still pass, in more
 * pieces.
 */
public final class SmallBuffers extends Http11NioProtocol {
  private static final int BYTES = 512;
  private static final String SOCKET_BYTES = "1024";

  public SmallBuffers() {
    setProperty("socket.appReadBufSize", SOCKET_BYTES);
    setProperty("socket.appWriteBufSize", SOCKET_BYTES);
    setMaxTrailerSize(BYTES);
  }

  /** Has Spring Boot give it to Tomcat. */
  static final class Choice implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
      tomcat.setProtocol(SmallBuffers.class.getName());
    }
  }

  /** That of a response's body. No property sets it. */
  @Override
  public int getDesiredBufferSize() {
    return BYTES;
  }
}
