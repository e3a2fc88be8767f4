package dev.hellobench.micro;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.hellobench.common.http.RefusedRequestException;
import dev.hellobench.common.http.Request;
import dev.hellobench.common.http.RequestParser;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Measures the cost of parsing a request. Both parsers turn the same bytes into the same {@link
 * Request}. It is returned, so that the compiler cannot remove the work as unused.
 *
 * <p>Each parser is reused, as on a keep-alive connection. It finds the whole request in the kind
 * of buffer that its servers read into. Filling that buffer is not measured. Netty does more work:
 * it keeps every header for the application, while our parser keeps almost none.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class ParseRequest {
  // The request that wrk sends. A browser's request is about ten times as long.
  private static final byte[] BYTES =
      "GET /hello HTTP/1.1\r\nHost: 127.0.0.1:8080\r\n\r\n".getBytes(US_ASCII);
  private static final Request EXPECTED =
      new Request(
          "GET", "/hello", /* http10= */ false, /* keepAlive= */ true, /* bodyPending= */ false);

  @Benchmark
  public @Nullable Request ours(Ours connection) throws RefusedRequestException {
    return connection.parse();
  }

  @Benchmark
  public @Nullable Request netty(Netty connection) {
    return connection.parse();
  }

  /** A parser that has failed is very fast, so each is checked before and after its run. */
  private static void requireExpected(@Nullable Request parsed) {
    if (!EXPECTED.equals(parsed)) {
      throw new IllegalStateException("The parser found " + parsed + " instead of " + EXPECTED);
    }
  }

  /** The parser of the hand-written servers, which read into the heap. */
  @State(Scope.Thread)
  public static class Ours {
    private final RequestParser parser = new RequestParser();
    private final ByteBuffer input = ByteBuffer.wrap(BYTES);

    private @Nullable Request parse() throws RefusedRequestException {
      return parser.next(input.rewind());
    }

    @Setup
    public void start() throws RefusedRequestException {
      requireExpected(parse());
    }

    @TearDown
    public void stop() throws RefusedRequestException {
      requireExpected(parse());
    }
  }

  /**
   * The netty server's decoder, which reads from a buffer outside the heap. HttpServerCodec is not
   * used, because it would remember each request until its response.
   */
  @State(Scope.Thread)
  public static class Netty {
    private final Receiver receiver = new Receiver();
    private final EmbeddedChannel channel =
        new EmbeddedChannel(
            new HttpRequestDecoder(
                new HttpDecoderConfig()
                    .setMaxInitialLineLength(RequestParser.MAX_HEAD_BYTES)
                    .setMaxHeaderSize(RequestParser.MAX_HEAD_BYTES)),
            receiver);
    private final ByteBuf input =
        Unpooled.wrappedBuffer(ByteBuffer.allocateDirect(BYTES.length).put(BYTES).flip());

    // Fires the two events of a socket read. writeInbound() would add EmbeddedChannel's own work.
    private @Nullable Request parse() {
      // The decoder releases the buffer, so we retain it to use it again.
      channel.pipeline().fireChannelRead(input.retain().readerIndex(0)).fireChannelReadComplete();
      return receiver.take();
    }

    @Setup
    public void start() {
      requireExpected(parse());
    }

    @TearDown
    public void stop() {
      requireExpected(parse());
      channel.finishAndReleaseAll();
      if (!input.release()) {
        throw new IllegalStateException("The decoder did not release its input");
      }
    }
  }

  /** Reads the same fields as the server's handler. The superclass releases each part. */
  private static final class Receiver extends SimpleChannelInboundHandler<HttpObject> {
    private @Nullable HttpRequest arriving;
    private @Nullable Request arrived;

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
      if (part instanceof HttpRequest request) {
        arriving = request;
      }
      if (part.decoderResult().isSuccess() && part instanceof LastHttpContent && arriving != null) {
        arrived =
            new Request(
                arriving.method().name(),
                arriving.uri(),
                !arriving.protocolVersion().isKeepAliveDefault(),
                HttpUtil.isKeepAlive(arriving),
                /* bodyPending= */ false);
        arriving = null;
      }
    }

    @Nullable Request take() {
      Request request = arrived;
      arrived = null;
      return request;
    }
  }
}
