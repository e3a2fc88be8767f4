package dev.hellobench.testing;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.micro.MicroBenchmark;
import dev.hellobench.micro.MicroRecord;
import dev.hellobench.micro.MicroTiming;
import dev.hellobench.results.Preset;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A made-up run of microbenchmarks. */
public final class MicroExamples {
  private MicroExamples() {}

  public static MicroRecord record(Preset preset) {
    return new MicroRecord(
        MicroRecord.KIND,
        MicroRecord.FORMAT,
        Instant.EPOCH,
        List.of("micro"),
        Optional.empty(),
        preset,
        MicroTiming.of(preset),
        List.copyOf(MicroBenchmark.byName().values()),
        new Machine("Linux", "amd64", "CPU", 2, 1L << 33, false, Map.of()),
        new JavaVersion(17, "17.0.1", ""),
        List.of("-Xmx512m"),
        Map.of("jmh", "1.37"),
        Optional.empty());
  }
}
