package dev.hellobench.servlet;

import org.apache.coyote.http11.Http11NioProtocol;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;

/**
 * Tomcat's usual protocol, with small buffers that fit our messages. By default each waiting
 * request holds about 100 KB, so 5,000 of them fill the heap. Larger messages still work, in more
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

  /** Tells Spring Boot to start Tomcat with this protocol. */
  static final class Customizer
      implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
      tomcat.setProtocol(SmallBuffers.class.getName());
    }
  }

  /** The size of the buffer for a response's body. Tomcat has no property for it. */
  @Override
  public int getDesiredBufferSize() {
    return BYTES;
  }
}
