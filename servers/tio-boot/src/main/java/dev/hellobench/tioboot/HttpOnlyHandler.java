package dev.hellobench.tioboot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.core.exception.TioDecodeException;
import com.litongjava.tio.http.common.HttpConfig;
import com.litongjava.tio.http.common.HttpRequest;
import com.litongjava.tio.http.common.HttpRequestDecoder;
import com.litongjava.tio.http.common.handler.ITioHttpRequestHandler;
import com.litongjava.tio.http.server.HttpServerAioHandler;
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

  private final Replies replies;

  HttpOnlyHandler(HttpConfig config, ITioHttpRequestHandler dispatcher, Replies replies) {
    super(config, dispatcher);
    this.replies = replies;
  }

  @Override
  public @Nullable HttpRequest decode(
      ByteBuffer buffer, int limit, int position, int length, ChannelContext connection) {
    try {
      HttpRequest request = super.decode(buffer, limit, position, length, connection);
      if (request != null) {
        int endOfHead = buffer.position() - request.getContentLength();
        Status status = RequestValidator.check(request, buffer, position, endOfHead);
        if (status == Status.OK) {
          return request;
        }
        replies.refuse(connection, status, length);
        return null;
      }
      boolean awaitsBody = connection.packetNeededLength != null;
      if (!awaitsBody && isMalformed(buffer.slice(position, length))) {
        replies.refuse(connection, Status.BAD_REQUEST, length);
      }
    } catch (TioDecodeException | NumberFormatException malformed) {
      replies.refuse(connection, Status.BAD_REQUEST, length);
    }
    return null;
  }

  /** The codec treats a broken request line as incomplete, and would wait forever. */
  private static boolean isMalformed(ByteBuffer unfinishedHead) {
    String text = ISO_8859_1.decode(unfinishedHead).toString();
    boolean hasFirstLine = text.stripLeading().contains("\n");
    return text.length() > HttpRequestDecoder.MAX_LENGTH_OF_HEADER
        || (hasFirstLine && !REQUEST_LINE.matcher(text).lookingAt());
  }
}
