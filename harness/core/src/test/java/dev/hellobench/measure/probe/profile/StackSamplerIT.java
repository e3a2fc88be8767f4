package dev.hellobench.measure.probe.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.ShopServer;
import dev.hellobench.testing.SideBySide;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@SideBySide
@Tag("slow")
class StackSamplerIT {
  private static final String LAMBDA = "Busy.main;Busy.lambda$main$0;";

  @TempDir Path folder;

  /** Samples half a second of a program that calls these methods. */
  private Recording record(StackSampler sampler, String calls) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Busy.java"),
            """
            public class Busy {
              static volatile Object kept;
              static void allocate() { kept = new long[1000]; }
              static void compute() { long x = 1; for (int i = 0; i < 9000; i++) x += x * x; kept = x; }
              static void spin() { long t = System.nanoTime(); while (System.nanoTime() < t + 9000) {} }
              static void copy() { System.arraycopy(LARGE, 0, LARGE, 1, 400_000); }
              static final byte[] LARGE = new byte[500_000];
              public static void main(String[] args) {
                Runnable work = () -> { %s };
                var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                long end = clock.getCurrentThreadCpuTime() + 500_000_000;
                while (clock.getCurrentThreadCpuTime() < end) work.run();
                System.out.println("done");
                new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
              }
            }
            """
                .formatted(calls));
    ShopServer.tool("javac", source.toString());
    List<String> java =
        new ArrayList<>(List.of(Jdk.current().java(), "-cp", folder.toString(), "Busy"));
    java.addAll(1, sampler.jvmFlags());
    Instant began = Instant.now();
    try (sampler;
        Execution busy = new Execution(new ProcessBuilder(java));
        WorkFolder work = new WorkFolder(folder.resolve("it's a profile"), new ChildProcesses())) {
      await().atMost(Execution.PATIENCE).until(() -> busy.out().contains("done"));
      return sampler.since(began, Jdk.current(), busy.handle().pid(), work.trialFolder());
    }
  }

  private static String largest(Map<String, Long> stacks) {
    return Collections.max(stacks.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  @Test
  void theFlightRecorderFindsWhatComputesAndWhatAllocates() throws Exception {
    Recording recording =
        record(new FlightRecorder(/* withAllocations= */ true), "allocate(); compute();");

    assertThat(recording.running()).containsKey(LAMBDA + "Busy.compute");
    assertThat(largest(recording.allocatedBytes())).isEqualTo(LAMBDA + "Busy.allocate");
  }

  @Test
  @EnabledOnOs(
      value = {OS.LINUX, OS.MAC},
      disabledReason = "async-profiler runs only there")
  void asyncProfilerAlsoFindsTheCallersOfNativeCodeAndOfTheJvmsRoutines() throws Exception {
    Recording recording = record(StackSampler.best(), "allocate(); spin(); copy();");

    assertThat(recording.running()).containsKeys(LAMBDA + "Busy.spin", LAMBDA + "Busy.copy");
    assertThat(largest(recording.allocatedBytes())).isEqualTo(LAMBDA + "Busy.allocate");
  }
}
