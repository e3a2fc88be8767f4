package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Router;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;

/** HTTP with blocking calls: the thread waits for the request, for any sleep, and for the write. */
public final class BlockingHttp implements SocketHandler {
  private static final int READ_BYTES = 2048;
  private static final Duration DRAIN_LIMIT = Duration.ofSeconds(1);

  private final Router router;
  private final boolean keepAlive;
  private final IdleSocketCloser idleCloser;
  private final Optional<BlockingClient> upstream;

  public BlockingHttp(
      Router router, boolean keepAlive, Duration idleTimeout, Optional<BlockingClient> upstream) {
    this.upstream = upstream;
    this.router = router;
    this.keepAlive = keepAlive;
    this.idleCloser = IdleSocketCloser.start(idleTimeout);
  }

  @Override
  public void handle(Socket client) throws IOException, InterruptedException {
    client.setTcpNoDelay(true);
    Responder responder = new Responder(router, keepAlive);
    ResponseBuffer output = new ResponseBuffer();
    byte[] bytes = new byte[READ_BYTES];
    ByteBuffer input = ByteBuffer.wrap(bytes);

    try (IdleSocketCloser.WatchedSocket watched = idleCloser.watch(client)) {
      for (int count = watched.read(bytes); count >= 0; count = watched.read(bytes)) {
        input.clear().limit(count);
        Response.Then then = answerAll(responder, input, output, watched);
        watched.send(output);
        if (then == Response.Then.DRAIN_AND_CLOSE) {
          drain(client, bytes);
        }
        if (!then.keepsOpen()) {
          return;
        }
      }
    }
  }

  /** Answers the requests of one read. Returns what to do with the connection next. */
  private Response.Then answerAll(
      Responder responder,
      ByteBuffer input,
      ResponseBuffer output,
      IdleSocketCloser.WatchedSocket watched)
      throws IOException, InterruptedException {
    for (Response next = responder.next(input); next != null; next = responder.next(input)) {
      if (next.answer().isDelayed()) {
        watched.send(output); // Earlier responses do not have to wait.
        output.add(new Response(await(next.answer()), next.withBody(), next.then()));
      } else {
        output.add(next);
      }
      if (!next.then().keepsOpen()) {
        return next.then();
      }
    }
    return Response.Then.KEEP_OPEN;
  }

  private Answer await(Answer answer) throws InterruptedException {
    if (answer.asksUpstream()) {
      return answer.orError(upstream.orElseThrow().call(answer.delay()));
    }
    Thread.sleep(answer.delay().toMillis());
    return answer;
  }

  private static void drain(Socket client, byte[] scratch) throws IOException {
    client.shutdownOutput();
    client.setSoTimeout((int) DRAIN_LIMIT.toMillis());
    long deadline = System.nanoTime() + DRAIN_LIMIT.toNanos();
    int count = 0;
    while (count >= 0 && System.nanoTime() - deadline < 0) {
      count = client.getInputStream().read(scratch);
    }
  }
}
