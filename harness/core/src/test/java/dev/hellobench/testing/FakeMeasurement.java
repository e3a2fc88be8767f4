package dev.hellobench.testing;

import dev.hellobench.host.machine.PortPool.FreePorts;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.BottleneckRules;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.probe.MachineUse;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.ServiceUse;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.suite.Catalogue;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;

/** A made-up measurement of 10 s. As it starts out, it is healthy and the server is the limit. */
public final class FakeMeasurement {
  private static final int SECONDS = 10;

  public String scenario = "hello";
  public int connections = 40;
  public double rate = 20_000;
  public double meanMillis = 2;
  public Map<String, Long> errors = Map.of();
  public boolean reused = true;
  public long opened = 40;
  public int serverCores = 1;
  public double serverBusy = 0.99;
  public double toolBusy = 0.4;
  public double othersBusy;
  public Double serviceBusy;
  public Double busiestThread;
  public double gcSeconds;
  public double kernelShare;
  public Double switchesPerRequest;
  public Double threadsStartedPerRequest;
  public Double edenBytesPerRequest;
  public long youngCollections = 1;
  public int threads = 17;
  public long residentMegabytes = 1;
  public Duration clockStep;
  public int freePorts = 28_000;
  public Duration loneRequest;
  public Prediction prediction;
  public Integer heldThreads;
  public Integer upstreamConnections;

  // With latencies, the measurement is one of the built-in generator.
  public long[] latenciesMicros;
  public long[] okLatenciesMicros;
  public Double quickestMillis;
  public Integer offered;
  public double lagMillis;
  public long unanswered;
  public long neverServed;
  public long answeredAfterTheEnd;
  private Phases phases;

  public Load load() {
    return new Load(
        URI.create("http://127.0.0.1:1"),
        Catalogue.scenarios().get(scenario),
        connections,
        Duration.ofSeconds(SECONDS),
        Duration.ofSeconds(10),
        1,
        Optional.ofNullable(offered),
        Optional.empty(),
        Optional.empty(),
        false);
  }

  public Measurement measurement() {
    long completed = Math.round(rate * SECONDS) + answeredAfterTheEnd;
    long failed = errors.values().stream().mapToLong(count -> count).sum();
    long lateToWrk = latenciesMicros == null ? errors.getOrDefault("timeout", 0L) : 0;
    Optional<Double> mean = Optional.of(meanMillis);
    LoadResult result =
        new LoadResult(
            completed,
            completed,
            failed,
            failed,
            completed + failed - lateToWrk,
            errors,
            rate,
            new Latency(mean, mean, mean, mean, mean),
            Optional.ofNullable(latenciesMicros).map(this::detail));
    return new Measurement(
        result,
        Optional.of(reused),
        Optional.of(opened),
        Optional.of(
            new ServerUse(
                time(serverBusy).minus(time(serverBusy * kernelShare)),
                time(serverBusy * kernelShare),
                Optional.of(residentMegabytes << 20),
                Optional.of(threads),
                Optional.ofNullable(busiestThread).map(FakeMeasurement::time),
                total(switchesPerRequest),
                total(threadsStartedPerRequest),
                Optional.ofNullable(clockStep),
                Optional.empty())),
        Optional.of(new CpuUse(time(toolBusy), time(1))),
        Optional.of(
            new GcActivity(
                Optional.of(youngCollections),
                Optional.of(gcSeconds),
                Optional.of(0L),
                Optional.of(0.0),
                total(edenBytesPerRequest),
                Optional.of(1L),
                Optional.of(gcSeconds))),
        Optional.of(
            new LoadSettings(
                time(1),
                serverCores,
                1,
                true,
                Optional.ofNullable(loneRequest),
                Optional.ofNullable(prediction),
                Optional.empty(),
                Optional.ofNullable(heldThreads),
                Optional.ofNullable(upstreamConnections))),
        Optional.of(
            new MachineState(
                Duration.ZERO,
                Optional.of(new FreePorts(freePorts, 28_000, 0)),
                Optional.of(machine()))),
        Optional.ofNullable(phases),
        Optional.ofNullable(serviceBusy)
            .map(
                busy ->
                    List.of(
                        new ServiceUse(
                            "backend", time(busy), Optional.empty(), 1, Optional.empty()))),
        Optional.empty(),
        Optional.empty());
  }

  private MachineUse machine() {
    double onToolCores = toolBusy + othersBusy + (serviceBusy == null ? 0 : serviceBusy);
    return new MachineUse(
        time(serverCores + 1),
        time(serverBusy + onToolCores),
        Duration.ZERO,
        1 - serverBusy / serverCores,
        1 - onToolCores);
  }

  /** A round of that server, judged by the real rules. */
  public TrialResult trial(String server) {
    Workload workload =
        new Workload(
            scenario,
            offered == null ? "wrk" : "builtin",
            connections,
            Optional.ofNullable(offered),
            Optional.empty(),
            Optional.empty());
    return as(new Trial(1, server, workload, 1));
  }

  public TrialResult as(Trial trial) {
    return new TrialResult(
        trial,
        Status.OK,
        Optional.empty(),
        Optional.of(Examples.SETTLED),
        Optional.of(measurement()),
        Optional.of(BottleneckRules.of(load(), measurement())),
        Optional.empty(),
        Diagnosis.warnings(load(), measurement()),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  /** The same, as an open loop of the built-in generator. */
  public FakeMeasurement offering(int perSecond) {
    offered = perSecond;
    latenciesMicros = new long[] {1000};
    return this;
  }

  /** The same, as one phase that offers twice its rate, so that a queue builds up. */
  public FakeMeasurement overloaded() {
    int twice = (int) (2 * rate);
    Phases.Phase phase = new Phases.Phase(Duration.ofSeconds(SECONDS), twice, Optional.empty());
    phases = new Phases(List.of(phase), Integer.MAX_VALUE, Phases.DEFAULT_LATENCY_LIMIT);
    return offering(twice);
  }

  private Optional<Long> total(Double perRequest) {
    return Optional.ofNullable(perRequest).map(each -> Math.round(each * rate * SECONDS));
  }

  private LoadDetail detail(long[] micros) {
    Optional<Histogram> ok = Optional.ofNullable(okLatenciesMicros).map(FakeMeasurement::histogram);
    Optional<Double> mean = Optional.of(meanMillis);
    LoadDetail.Second second = new LoadDetail.Second(Math.round(rate), 0, mean, mean, mean);
    return new LoadDetail(
        Math.round(rate * SECONDS),
        rate,
        rate,
        Optional.ofNullable(offered),
        Optional.of(lagMillis),
        toolBusy,
        0,
        opened,
        new LoadDetail.Waiting(unanswered, Optional.of(2000.0).filter(any -> unanswered > 0)),
        new LoadDetail.Waiting(neverServed, Optional.of(2000.0).filter(any -> neverServed > 0)),
        Map.of(),
        Optional.of(quickestMillis == null ? meanMillis : quickestMillis),
        encoded(histogram(micros)),
        ok.map(successes -> successes.getValueAtPercentile(50) / 1e3),
        ok.map(successes -> successes.getValueAtPercentile(99) / 1e3),
        ok.map(FakeMeasurement::encoded),
        phases == null ? List.of() : Collections.nCopies(SECONDS, second),
        Optional.empty(),
        Optional.empty(),
        Optional.ofNullable(phases)
            .map(any -> new LoadDetail.Phased(Math.round(rate * SECONDS), 100, List.of())));
  }

  private static Histogram histogram(long[] micros) {
    Histogram histogram = new Histogram(3);
    LongStream.of(micros).forEach(histogram::recordValue);
    return histogram;
  }

  private static String encoded(Histogram histogram) {
    ByteBuffer buffer = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
    int length = histogram.encodeIntoCompressedByteBuffer(buffer);
    return Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length));
  }

  private static Duration time(double cores) {
    return Duration.ofMillis(Math.round(cores * SECONDS * 1000));
  }
}
