package dev.hellobench.webflux;

import dev.hellobench.common.http.HttpDate;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.DecoderResult;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;

/** The rules of HTTP that the other servers pay for, and that Reactor Netty leaves out. */
@SuppressWarnings({
  "FutureReturnValueIgnored",
  "ReferenceEquality"
}) // Valid versions are constants.
final class ContractHandler extends ChannelDuplexHandler {
  private boolean refusedVersion;

  /** Reactor Netty answers a request that is marked as undecodable with 400, and closes. */
  @Override
  public void channelRead(ChannelHandlerContext context, Object part) {
    if (part instanceof HttpRequest head && head.decoderResult().isSuccess() && !isValid(head)) {
      HttpVersion version = head.protocolVersion();
      refusedVersion = version.majorVersion() != 1 || version.minorVersion() > 1;
      head.setProtocolVersion(HttpVersion.HTTP_1_1);
      head.setDecoderResult(
          DecoderResult.failure(new IllegalArgumentException("bad Host or version")));
    }
    if (part instanceof HttpRequest head && head.decoderResult().isFailure()) {
      stopReading(context.channel());
    }
    context.fireChannelRead(part);
  }

  /** While an earlier request waits, the decoder would read and drop bytes without end. */
  private static void stopReading(Channel channel) {
    channel.config().setAutoRead(false);
    channel
        .pipeline()
        .addFirst(
            new ChannelOutboundHandlerAdapter() {
              @Override
              public void read(ChannelHandlerContext context) {
                // The decoder asks for more whenever it has produced nothing.
              }
            });
  }

  private static boolean isValid(HttpRequest head) {
    int hosts = head.headers().getAll(HttpHeaderNames.HOST).size();
    return head.protocolVersion() == HttpVersion.HTTP_1_0
        ? hosts <= 1
        : head.protocolVersion() == HttpVersion.HTTP_1_1 && hosts == 1;
  }

  @Override
  public void write(ChannelHandlerContext context, Object part, ChannelPromise promise) {
    if (part instanceof HttpResponse response) {
      HttpHeaders headers = response.headers();
      headers.set(HttpHeaderNames.DATE, HttpDate.now());
      // Only the refusals of Reactor Netty itself have no type.
      if (!headers.contains(HttpHeaderNames.CONTENT_TYPE)) {
        headers.set(HttpHeaderNames.CONTENT_TYPE, HttpHeaderValues.TEXT_PLAIN);
        if (refusedVersion) {
          response.setStatus(HttpResponseStatus.HTTP_VERSION_NOT_SUPPORTED);
        }
      }
    }
    context.write(part, promise);
  }
}
