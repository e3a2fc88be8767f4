package dev.hellobench.micro;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.alibaba.fastjson2.JSON;
import dev.hellobench.common.endpoint.Greeting;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/**
 * What does the body of {@code /json} cost? Both libraries turn the same object into the same 27
 * bytes, with the call that the servers make. The bytes are returned, or the compiler could drop
 * the work as unused.
 *
 * <p>So small an object shows what a call costs, and says little of large documents. One thread
 * makes all the calls, so nothing competes for the buffers that both libraries reuse.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@State(Scope.Thread)
public class WriteJson {
  private static final ObjectWriter JACKSON = new JsonMapper().writerFor(Greeting.class);

  // No constant, or the compiler could work out part of the answer in advance.
  private Greeting greeting = new Greeting("Hello, World!");

  /** As the hand-written servers and netty. */
  @Benchmark
  public byte[] jackson() {
    return JACKSON.writeValueAsBytes(greeting);
  }

  /** As tio-boot. */
  @Benchmark
  public byte[] fastjson2() {
    return JSON.toJSONBytes(greeting);
  }

  /** A library that did not understand the record would write {@code {}}, and win. */
  @Setup
  public void requireAgreement() {
    if (!Arrays.equals(jackson(), fastjson2())) {
      throw new IllegalStateException(
          "Jackson wrote "
              + new String(jackson(), UTF_8)
              + ", but fastjson2 "
              + new String(fastjson2(), UTF_8));
    }
  }
}
