package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A drawing in text of how a built-in server gives its clients to threads.
 *
 * @param mainClass the name of the file that shows the model
 */
record ModelPicture(String mainClass, List<String> lines) {
  /** Empty for a baseline, and for a model that has no drawing. */
  static Optional<ModelPicture> of(String model) {
    return Optional.ofNullable(
        switch (model) {
          case "single-thread" ->
              shared(
                  "SingleThreadServer", tr("[queue] --> [one thread: read, work or wait, write]"));
          case "thread-per-request" ->
              separate(
                  "ThreadPerRequestServer", tr("[its own new thread: read, work or wait, write]"));
          case "fixed-pool" ->
              shared(
                  "FixedPoolServer",
                  tr("[queue] --> [one of N threads: read, work or wait, write]"));
          case "virtual-threads" ->
              separate(
                  "VirtualThreadsServer",
                  tr("[its own virtual thread] --> [a real thread, except while it waits]"));
          case "nio-reactor" ->
              shared(
                  "NioReactorServer",
                  tr("[selector] --> [one loop per core: serve whoever is ready] <--> [timers]"));
          case "netty" ->
              shared(
                  "NettyServer", tr("[event loop: decoder --> handler --> encoder] <--> [timers]"));
          case "servlet-sync" ->
              shared(
                  "ServletSyncServer",
                  tr("[poller] --> [one of N Tomcat threads: Spring, work or wait]"));
          case "servlet-async" ->
              shared(
                  "ServletAsyncServer",
                  tr("[poller] --> [one of N Tomcat threads: Spring, work] <--> [timers]"));
          case "servlet-virtual" ->
              shared(
                  "ServletVirtualServer",
                  tr("[poller] --> [a new virtual thread: Spring, work or wait]"));
          case "webflux" ->
              shared(
                  "WebFluxServer", tr("[event loop: Reactor Netty, Spring, work] <--> [timers]"));
          case "tio-boot" ->
              shared(
                  "TioServer",
                  tr("[asynchronous I/O] --> [a few threads: decode, handle] <--> [timers]"));
          default -> null;
        });
  }

  private static ModelPicture shared(String mainClass, String path) {
    String client = tr("client");
    return new ModelPicture(
        mainClass, List.of(client + " --+", client + " --+--> " + path, client + " --+"));
  }

  private static ModelPicture separate(String mainClass, String path) {
    return new ModelPicture(mainClass, Collections.nCopies(3, tr("client") + " --> " + path));
  }
}
