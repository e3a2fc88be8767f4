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
 * Measures the cost of writing the body of {@code /json}. Both libraries turn the same object into
 * the same 27 bytes, with the call that the servers make. The bytes are returned, so that the
 * compiler cannot remove the work as unused.
 *
 * <p>Such a small object shows the cost of a call, and says little about large documents. One
 * thread makes all the calls, so nothing competes for the buffers that both libraries reuse.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@State(Scope.Thread)
public class WriteJson {
  private static final ObjectWriter JACKSON = new JsonMapper().writerFor(Greeting.class);

  // Not final, so that the compiler cannot compute part of the result in advance.
  private Greeting greeting = new Greeting("Hello, World!");

  /** Used by the hand-written servers and netty. */
  @Benchmark
  public byte[] jackson() {
    return JACKSON.writeValueAsBytes(greeting);
  }

  /** Used by tio-boot. */
  @Benchmark
  public byte[] fastjson2() {
    return JSON.toJSONBytes(greeting);
  }

  /** A library that did not understand the record would write {@code {}}, and seem faster. */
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
