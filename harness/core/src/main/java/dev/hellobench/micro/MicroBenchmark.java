package dev.hellobench.micro;

import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * One of the benchmarks in {@code harness/micro}. A new one is a method there and an entry here.
 *
 * @param method its class and method there, such as {@code HandOver.pool}
 * @param operation what is done once for each figure
 */
public record MicroBenchmark(String name, String method, int minimumJava, Message operation) {
  private static final List<MicroBenchmark> ALL =
      List.of(
          new MicroBenchmark(
              "platform-thread",
              "HandOver.platformThread",
              17,
              Message.of("start a platform thread, and wait until its task has run")),
          new MicroBenchmark(
              "virtual-thread",
              "HandOver.virtualThread",
              21,
              Message.of("start a virtual thread, and wait until its task has run")),
          new MicroBenchmark(
              "pool",
              "HandOver.pool",
              17,
              Message.of("hand a task to an idle pool of 40 threads, and wait until it has run")),
          new MicroBenchmark(
              "event-loop",
              "HandOver.eventLoop",
              17,
              Message.of("hand a task to an idle Netty event loop, and wait until it has run")),
          new MicroBenchmark(
              "parse-ours",
              "ParseRequest.ours",
              17,
              Message.of("parse a GET with one header, with our parser")),
          new MicroBenchmark(
              "parse-netty",
              "ParseRequest.netty",
              17,
              Message.of("parse a GET with one header, with Netty's decoder")),
          new MicroBenchmark(
              "json-jackson",
              "WriteJson.jackson",
              17,
              Message.of("write the body of /json with Jackson")),
          new MicroBenchmark(
              "json-fastjson2",
              "WriteJson.fastjson2",
              17,
              Message.of("write the body of /json with fastjson2")));

  /** The names that Tab offers. */
  static final class Candidates implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return byName().keySet().iterator();
    }
  }

  public static Map<String, MicroBenchmark> byName() {
    return Names.index(ALL, MicroBenchmark::name);
  }
}
