package dev.hellobench.webflux;

import dev.hellobench.common.launch.ServerOptions;
import dev.hellobench.common.launch.UpstreamOptions;
import dev.hellobench.spring.SpringLauncher;
import dev.hellobench.spring.WebClientUpstream;
import io.netty.channel.ChannelOption;
import java.util.List;
import java.util.Map;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import picocli.CommandLine.Mixin;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/** Starts Spring Boot on Reactor Netty with a server's options. */
final class ReactorNettyOptions {
  @Mixin private final UpstreamOptions upstream = new UpstreamOptions();

  /** Serves the shared endpoints and the given controller, which maps {@code /sleep}. */
  void start(ServerOptions options, Class<?> sleepController) {
    SpringLauncher.start(
        options,
        Map.of(),
        List.of(Customizer.class, ErrorPages.class, sleepController),
        upstream.upstream(),
        WebClientUpstream.class);
  }

  static final class Customizer implements NettyServerCustomizer {
    @Override
    public HttpServer apply(HttpServer server) {
      return server
          .option(ChannelOption.SO_BACKLOG, ServerOptions.BACKLOG)
          .doOnChannelInit(
              (observer, channel, address) ->
                  channel
                      .pipeline()
                      .addAfter(NettyPipeline.HttpCodec, "contract", new ContractHandler()));
    }
  }
}
