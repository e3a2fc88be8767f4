package dev.hellobench.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.Importer;
import dev.hellobench.importer.read.KeptLines;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.load.LoadResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/** Invented outputs of each tool, and ways to import them. */
public final class SavedOutputs {
  public static final String WRK =
      """
      Running 10s test @ http://127.0.0.1:8801/hello
        2 threads and 40 connections
        Thread Stats   Avg      Stdev     Max   +/- Stdev
          Latency    19.50ms    1.30ms   1.25s    83.92%
          Req/Sec     1.01k    44.30     1.10k    76.67%
        Latency Distribution
           50%  450.00us
           75%    0.90ms
           90%    4.19ms
           99%   41.75ms
        20005 requests in 10.00s, 1.11MB read
      Requests/sec:   2000.50
      Transfer/sec:    113.23KB
      """;

  public static final String AB =
      """
      Server Software:
      Server Hostname:        localhost
      Server Port:            8803

      Document Path:          /json
      Concurrency Level:      40
      Time taken for tests:   20.000 seconds
      Complete requests:      10000
      Failed requests:        0
      Keep-Alive requests:    10000
      Total transferred:      1300000 bytes
      Requests per second:    500.00 [#/sec] (mean)
      Time per request:       80.000 [ms] (mean)

                    min  mean[+/-sd] median   max
      Total:         22   80  14.9     77    1420

        50%     77
        90%    101
        99%    130
       100%   1420 (longest request)
      """;

  public static final String SB =
      """
      [Press C to stop the test]
      2990\t(RPS: 99.1)
      ---------------Finished!----------------
      Finished at 2025/3/4 10:00:31 (took 00:00:30.2040000)
      Status 200:    3000

      RPS: 96.5 (requests/second)
      Max: 140ms
      Min: 2ms
      Avg: 40.5ms

        50%\tbelow 38ms
        99%\tbelow 90ms
      99.9%\tbelow 120ms
      """;

  public static final String SUMMARISER =
      """
      summary +   1000 in 00:00:10 =  100.0/s Avg:     9 Min:     1 Max:    70 Err:     0 (0.00%) Active: 4 Started: 4 Finished: 0
      summary +   5000 in 00:00:30 =  166.7/s Avg:     6 Min:     1 Max:    40 Err:     0 (0.00%) Active: 0 Started: 4 Finished: 4
      summary =   6000 in 00:00:40 =  150.0/s Avg:     7 Min:     1 Max:    70 Err:     0 (0.00%)
      """;

  public static final String AGGREGATE =
      """
      Label,# Samples,Average,Median,90% Line,95% Line,99% Line,Min,Max,Error %,Throughput,Received KB/sec,Sent KB/sec
      Home page,2000,12,9,20,31,64,1,1300,0.000%,66.50000,8.10,7.00
      TOTAL,2000,12,9,20,31,64,1,1300,0.000%,66.50000,8.10,7.00
      """;

  public static final String JTL =
      """
      timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success,allThreads
      1700000000123,10,Home,200,OK,Users 1-1,text,true,2
      1700000004123,1200,Home,200,OK,Users 1-2,text,true,2
      1700000010093,30,Home,200,OK,Users 1-1,text,true,2
      """;

  public static final String XML_JTL =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <testResults version="1.2">
      <httpSample t="10" ts="1700000000123" s="true" lb="Home" rc="200" rm="OK" na="2"/>
      <httpSample t="1200" ts="1700000004123" s="true" lb="Home" rc="200" rm="OK" na="2">
        <httpSample t="900" ts="1700000004123" s="true" lb="Home-0" rc="302" rm="Found"/>
        <httpSample t="300" ts="1700000005023" s="true" lb="Home-1" rc="200" rm="OK"/>
        <responseData class="java.lang.String">BODY</responseData>
      </httpSample>
      <sample t="30" ts="1700000010093" s="true" lb="Home" rc="200" rm="OK" na="2"/>
      </testResults>
      """;

  public static final String JSTAT =
      """
        S0     S1     E      O      M     CCS    YGC     YGCT    FGC    FGCT     GCT
        0.00  50.00  10.00  20.00  95.00  90.00     10    1.100     1    0.200    1.300
       50.00   0.00  70.00  21.00  95.00  90.00     17    1.350     3    0.700    2.050
      """;

  public static final List<String> ALL = List.of(WRK, AB, SB, SUMMARISER, AGGREGATE, JTL, JSTAT);

  private SavedOutputs() {}

  public static FoundResults read(byte[] bytes) {
    try {
      return Importer.read(new ByteArrayInputStream(bytes), KeptLines.none());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static FoundResults read(String text) {
    return read(text.getBytes(UTF_8));
  }

  public static Recording only(String text) {
    List<Recording> found = read(text).recordings();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  public static FoundResults.Refusal refusal(String text) {
    List<FoundResults.Refusal> refusals = read(text).refusals();
    assertThat(refusals).hasSize(1);
    return refusals.get(0);
  }

  public static LoadResult load(String text) {
    return only(text).load().orElseThrow();
  }

  /** Each warning's name, and its line if it has one: "cut_off 12". */
  public static List<String> warnings(String text) {
    return only(text).warnings().stream()
        .map(
            warning ->
                (warning.has("note")
                        ? warning.value("note")
                        : warning.kind().name().toLowerCase(Locale.ROOT))
                    + (warning.has("line") ? " " + warning.value("line") : ""))
        .toList();
  }
}
