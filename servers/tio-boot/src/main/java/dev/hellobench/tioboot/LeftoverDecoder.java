package dev.hellobench.tioboot;

import com.litongjava.aio.Packet;
import com.litongjava.tio.boot.server.TioBootServer;
import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.core.Tio;
import com.litongjava.tio.core.TioConfig;
import com.litongjava.tio.core.exception.TioDecodeException;
import com.litongjava.tio.http.common.HeaderName;
import com.litongjava.tio.http.common.HeaderValue;
import com.litongjava.tio.http.common.HttpRequestDecoder;
import com.litongjava.tio.http.common.HttpResponse;
import com.litongjava.tio.server.intf.ServerAioHandler;
import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Status;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Gets the bytes that tio-boot does not take for HTTP and would never answer: a request shorter
 * than 32 bytes, and a malformed one.
 */
final class LeftoverDecoder implements ServerAioHandler {

  @Override
  public @Nullable Packet decode(
      ByteBuffer buffer, int limit, int position, int length, ChannelContext connection) {
    try {
      return HttpRequestDecoder.decode(
          buffer.position(position),
          limit,
          position,
          length,
          connection,
          TioBootServer.me().getHttpConfig());
    } catch (TioDecodeException malformed) {
      HttpResponse refusal = Replies.fill(new HttpResponse(), Answer.error(Status.BAD_REQUEST));
      refusal.addHeader(HeaderName.Connection, HeaderValue.Connection.close);
      refusal.setKeepConnection(false);
      Tio.send(connection, refusal);
      return null;
    }
  }

  @Override
  public ByteBuffer encode(Packet packet, TioConfig config, ChannelContext connection) {
    throw new IllegalStateException("tio-boot encodes HTTP responses itself");
  }

  @Override
  public void handler(Packet packet, ChannelContext connection) {
    throw new IllegalStateException("tio-boot handles HTTP requests itself");
  }
}
