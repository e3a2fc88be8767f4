package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Status;
import dev.hellobench.common.endpoint.Upstream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Calls the upstream server with the JDK's blocking client. The thread waits for the answer. */
public final class BlockingClient {
  private final Upstream upstream;
  // The JDK's client has no limit on its connections. A fair semaphore serves the calls in order.
  private final Semaphore connections;

  public BlockingClient(Upstream upstream) {
    this.upstream = upstream;
    this.connections = new Semaphore(upstream.connections(), /* fair= */ true);
    // By default it keeps only five connections open.
    System.setProperty("http.maxConnections", Integer.toString(upstream.connections()));
  }

  Status call(Duration sleep) throws InterruptedException {
    long deadline = System.nanoTime() + upstream.timeout().toNanos();
    if (!connections.tryAcquire(upstream.timeout().toNanos(), TimeUnit.NANOSECONDS)) {
      return Status.GATEWAY_TIMEOUT;
    }
    try {
      // A timeout of 0 would mean no limit.
      return get(
          upstream.url(sleep),
          (int) Math.max(1, TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime())));
    } catch (SocketTimeoutException e) {
      return Status.GATEWAY_TIMEOUT;
    } catch (IOException e) {
      return Status.BAD_GATEWAY;
    } finally {
      connections.release();
    }
  }

  private static Status get(URI url, int timeoutMillis) throws IOException {
    HttpURLConnection call = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
    call.setConnectTimeout(timeoutMillis);
    call.setReadTimeout(timeoutMillis);
    call.setInstanceFollowRedirects(false);
    if (call.getResponseCode() != Status.OK.code()) {
      call.disconnect();
      return Status.BAD_GATEWAY;
    }
    try (InputStream body = call.getInputStream()) {
      body.readAllBytes(); // Only then is the connection used again.
      return Status.OK;
    }
  }
}
