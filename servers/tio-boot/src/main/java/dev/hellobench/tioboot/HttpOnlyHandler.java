package dev.hellobench.tioboot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.core.Tio;
import com.litongjava.tio.core.exception.TioDecodeException;
import com.litongjava.tio.http.common.HeaderName;
import com.litongjava.tio.http.common.HeaderValue;
import com.litongjava.tio.http.common.HttpConfig;
import com.litongjava.tio.http.common.HttpRequest;
import com.litongjava.tio.http.common.HttpRequestDecoder;
import com.litongjava.tio.http.common.HttpResponse;
import com.litongjava.tio.http.common.handler.ITioHttpRequestHandler;
import com.litongjava.tio.http.server.HttpServerAioHandler;
import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Status;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * t-io's own HTTP codec, with a 400 for what it cannot decode. tio-boot's default handler wraps the
 * same codec, but never answers a malformed request or one shorter than 32 bytes.
 */
final class HttpOnlyHandler extends HttpServerAioHandler {
  private static final Pattern REQUEST_LINE = Pattern.compile("\\S+ \\S+ HTTP/1\\.[01]\r?\n");

  HttpOnlyHandler(HttpConfig config, ITioHttpRequestHandler dispatcher) {
    super(config, dispatcher);
  }

  @Override
  public @Nullable HttpRequest decode(
      ByteBuffer buffer, int limit, int position, int length, ChannelContext connection) {
    try {
      HttpRequest request = super.decode(buffer, limit, position, length, connection);
      boolean awaitsHead = request == null && connection.packetNeededLength == null;
      if (awaitsHead && isHopeless(buffer.slice(position, length))) {
        refuse(connection);
      }
      return request;
    } catch (TioDecodeException | NumberFormatException malformed) {
      refuse(connection);
      return null;
    }
  }

  /** The codec takes a broken request line for an unfinished one, and would wait for ever. */
  private static boolean isHopeless(ByteBuffer unfinishedHead) {
    String text = ISO_8859_1.decode(unfinishedHead).toString();
    boolean hasFirstLine = text.stripLeading().contains("\n");
    return text.length() > HttpRequestDecoder.MAX_LENGTH_OF_HEADER
        || (hasFirstLine && !REQUEST_LINE.matcher(text).lookingAt());
  }

  private static void refuse(ChannelContext connection) {
    HttpResponse refusal = Replies.fill(new HttpResponse(), Answer.error(Status.BAD_REQUEST));
    refusal.addHeader(HeaderName.Connection, HeaderValue.Connection.close);
    refusal.setKeepConnection(false);
    Tio.send(connection, refusal);
  }
}
