package dev.hellobench.measure.load.jmeter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import java.io.StringReader;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JtlTest {
  private static final String HEADER =
      "timeStamp,elapsed,label,responseCode,responseMessage,success\n";
  private static final String GOOD = "1000,5,GET,200,OK,true\n";

  private static LoadResult read(String text) throws Exception {
    return Jtl.read(new StringReader(text), Map.of());
  }

  @Test
  void theRateSpansFromTheFirstStartToTheLastEndWhateverTheOrderOfTheRows() throws Exception {
    LoadResult result =
        read(
            HEADER
                + "1500,10,GET,200,OK,true\n"
                + "1000,2000,GET,200,OK,true\n"
                + "2000,10,GET,503,Busy,false\n"
                + "2100,10,GET,200,OK,true\n");
    assertThat(result.completed()).isEqualTo(4);
    assertThat(result.reportedRps()).isEqualTo(2);
    assertThat(result.okRps()).isEqualTo(1.5);
    assertThat(result.errorPercent()).contains(25.0);
  }

  @Test
  void latenciesAreExactAndIncludeTheFailedRequests() throws Exception {
    StringBuilder text = new StringBuilder(HEADER);
    for (int rank = 1; rank <= 100; rank++) {
      text.append("1000," + rank * 501 + ",GET,200,OK," + (rank <= 80) + "\n");
    }
    assertThat(read(text.toString()).latency())
        .isEqualTo(
            new Latency(
                Optional.of(50.5 * 501),
                Optional.of(50.0 * 501),
                Optional.of(90.0 * 501),
                Optional.of(99.0 * 501),
                Optional.of(100.0 * 501)));
  }

  @Test
  void zeroMillisecondsIsALatency() throws Exception {
    LoadResult result = read(HEADER + "1000,0,GET,200,OK,true\n");
    assertThat(result.latency().p99Millis()).contains(0.0);
    assertThat(result.reportedRps()).isFinite();
  }

  @ParameterizedTest
  @CsvSource({
    "200, OK, body",
    "204, No Content, status",
    "302, Found, status",
    "504, Gateway Timeout, status",
    "Non HTTP response code: org.apache.http.conn.HttpHostConnectException, refused, connect",
    "Non HTTP response code: org.apache.http.conn.ConnectTimeoutException, failed, connect",
    "Non HTTP response code: java.net.SocketException, Too many open files, connect",
    "Non HTTP response code: java.net.SocketTimeoutException, Read timed out, timeout",
    "Non HTTP response code: java.net.SocketException, Connection reset, reset",
    "Non HTTP response code: org.apache.http.NoHttpResponseException, failed to respond, reset"
  })
  void eachFailureHasOneKind(String code, String message, String kind) throws Exception {
    assertThat(read(HEADER + GOOD + "1000,5,GET," + code + "," + message + ",false\n").errors())
        .isEqualTo(Map.of(kind, 1L));
  }

  @Test
  void columnsAreFoundByNameAndCellsMayHoldCommasAndLineEnds() throws Exception {
    LoadResult result =
        read("label,success,elapsed,timeStamp\r\n\"a,\r\nb\",true,7,1000\r\nc,true,9,1001\r\n");
    assertThat(result.ok()).isEqualTo(2);
    assertThat(result.latency().meanMillis()).contains(8.0);
  }

  @Test
  void withoutAHeaderTheColumnsAreJMetersUsualOnes() throws Exception {
    assertThat(read("1000,5,Home,500,Oops,Users 1-1,text,false,,120\n").errors())
        .isEqualTo(Map.of("status", 1L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"10", "1000,5,GET,200,OK,", "1000,5,GET,200,OK,tr", "1000,5,GET,500,\"a,"})
  void aLastRowThatIsCutOffIsLeftOut(String stump) throws Exception {
    LoadResult result = read(HEADER + GOOD + GOOD + stump);
    assertThat(result.completed()).isEqualTo(2);
    assertThat(result.failed()).isZero();
  }

  @Test
  void aDamagedRowBeforeTheLastIsRefused() {
    assertThatThrownBy(() -> read(HEADER + GOOD + "1000,-5,GET,200,OK,true\n" + GOOD))
        .isInstanceOf(UnreadableOutputException.class)
        .hasMessageContaining("row 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", HEADER, "<?xml version=\"1.0\"?>\n<testResults/>\n", "\"a\"b\n"})
  void textWithoutSamplesIsRefused(String text) {
    assertThatThrownBy(() -> read(text)).isInstanceOf(UnreadableOutputException.class);
  }

  @Test
  @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aCellOfAMillionQuotesIsReadInTime() throws Exception {
    assertThat(read(HEADER + "1000,5,a" + "\"".repeat(1_000_000) + ",200,OK,true\n").ok()).isOne();
  }

  @Test
  @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aMessageOfManyLinesWithQuotesIsReadInTime() throws Exception {
    String message = "\"" + "\"\"\n".repeat(200_000) + "\"";
    assertThat(read(HEADER + "1000,5,GET,500," + message + ",false\n").failed()).isOne();
  }

  @Test
  @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aRowThatOpensOneQuotedCellAfterAnotherIsRefusedInTime() {
    assertThatThrownBy(() -> read(HEADER + "1000,\"\n" + "\",\"\n".repeat(100_000) + GOOD))
        .hasMessageContaining("row 2");
  }
}
