package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.endpoint.Status;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ResponseBufferTest {
  private final ResponseBuffer output = new ResponseBuffer();
  private final Responder responder = new Responder(new Router(new Endpoints(0), false), true);

  /** A socket whose buffer has room for a few bytes at a time. */
  private record Trickle(Random random, StringBuilder received) implements WritableByteChannel {
    @Override
    public int write(ByteBuffer bytes) {
      byte[] taken = new byte[Math.min(bytes.remaining(), random.nextInt(300))];
      bytes.get(taken);
      received.append(new String(taken, ISO_8859_1));
      return taken.length;
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public void close() {}
  }

  @Test
  void responsesAddedBetweenPartialWritesArriveWholeAndInOrder() throws Exception {
    Random random = new Random(1);
    Trickle socket = new Trickle(random, new StringBuilder());
    StringBuilder expected = new StringBuilder();
    for (int count = 0; count < 300; count++) {
      Status status = Status.values()[count % Status.values().length];
      String body = "x".repeat(random.nextInt(count % 10 == 0 ? 2000 : 12));
      output.add(new Response(Answer.text(status, body), true, Response.Then.KEEP_OPEN_ANNOUNCED));
      expected.append(
          "HTTP/1.1 %d %s\r\nContent-Type: text/plain\r\nContent-Length: %d\r\n%sConnection: keep-alive\r\n\r\n%s"
              .formatted(
                  status.code(),
                  status.reason(),
                  body.length(),
                  status.code() == 405 ? "Allow: GET, HEAD\r\n" : "",
                  body));
      output.trySendTo(socket);
    }
    boolean allSent = false;
    while (!allSent) {
      allSent = output.trySendTo(socket);
    }
    assertThat(socket.received().toString().replaceAll("Date: [^\r]{29}\r\n", ""))
        .isEqualTo(expected.toString());
  }

  @Test
  void aRepeatedHelloLeavesNoGarbage() throws Exception {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    ByteBuffer request =
        ByteBuffer.wrap(
            "GET /hello HTTP/1.1\r\nHost: h\r\nAccept: */*\r\n\r\n".getBytes(ISO_8859_1));
    OutputStream socket = OutputStream.nullOutputStream();
    int requests = 20_000;
    long before = 0;
    for (int count = -1; count < requests; count++) {
      output.add(responder.next(request.rewind()));
      output.sendTo(socket);
      before = count < 0 ? threads.getCurrentThreadAllocatedBytes() : before;
    }
    // The smallest object has 16 bytes. What is left is the date, once a second.
    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / requests).isLessThan(4);
  }
}
