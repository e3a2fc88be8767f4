package dev.hellobench.micro;

import dev.hellobench.text.Names;
import java.util.List;
import java.util.Map;

/** The benchmarks in {@code harness/micro}. A new one is a method there and an entry here. */
public final class Benchmarks {
  private static final List<MicroBenchmark> ALL =
      List.of(
          new MicroBenchmark(
              "platform-thread",
              "HandOver.platformThread",
              17,
              "start a platform thread, and wait until its task has run"),
          new MicroBenchmark(
              "virtual-thread",
              "HandOver.virtualThread",
              21,
              "start a virtual thread, and wait until its task has run"),
          new MicroBenchmark(
              "pool",
              "HandOver.pool",
              17,
              "hand a task to an idle pool of 40 threads, and wait until it has run"),
          new MicroBenchmark(
              "event-loop",
              "HandOver.eventLoop",
              17,
              "hand a task to an idle Netty event loop, and wait until it has run"),
          new MicroBenchmark(
              "parse-ours",
              "ParseRequest.ours",
              17,
              "parse a GET with one header, with our parser"),
          new MicroBenchmark(
              "parse-netty",
              "ParseRequest.netty",
              17,
              "parse a GET with one header, with Netty's decoder"),
          new MicroBenchmark(
              "json-jackson", "WriteJson.jackson", 17, "write the body of /json with Jackson"),
          new MicroBenchmark(
              "json-fastjson2",
              "WriteJson.fastjson2",
              17,
              "write the body of /json with fastjson2"));

  private Benchmarks() {}

  public static Map<String, MicroBenchmark> byName() {
    return Names.index(ALL, MicroBenchmark::name);
  }
}
