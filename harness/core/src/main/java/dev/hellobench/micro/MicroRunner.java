package dev.hellobench.micro;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.Versions;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.Status;
import dev.hellobench.results.Preset;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Runs microbenchmarks one after another, and stores each result as soon as it is known. */
record MicroRunner(Jmh jmh, List<MicroBenchmark> benchmarks) {
  private static final List<String> LIBRARIES =
      List.of("hellobench", "netty", "jackson", "fastjson2");

  /** The conditions of this run. */
  MicroRecord record(Preset preset, List<String> arguments) throws IOException {
    Map<String, String> libraries = new TreeMap<>(Versions.libraries());
    libraries.keySet().retainAll(LIBRARIES);
    libraries.put("jmh", Jmh.version());
    return new MicroRecord(
        MicroRecord.KIND,
        MicroRecord.FORMAT,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        arguments,
        Versions.commit(jmh.home()),
        preset,
        jmh.timing(),
        benchmarks,
        Host.local().describe(),
        jmh.jdk().version(),
        jmh.flags(),
        libraries,
        Environment.inheritedJvmOptions());
  }

  /** The time that is left once so many benchmarks are done. */
  Duration timeAfter(int done) {
    long left = benchmarks.stream().skip(done).filter(next -> jmh.obstacle(next).isEmpty()).count();
    return jmh.timing().estimate().multipliedBy(left);
  }

  void run(MicroFolder folder, ChildProcesses children, Consumer<MicroResult> finished)
      throws IOException {
    for (int number = 1; number <= benchmarks.size() && !children.isCancelled(); number++) {
      MicroBenchmark benchmark = benchmarks.get(number - 1);

      Optional<Message> obstacle = jmh.obstacle(benchmark);
      MicroResult result =
          obstacle.isPresent()
              ? MicroResult.skipped(benchmark.name(), obstacle.get())
              : measure(benchmark, number, folder, children);
      if (result.status() == Status.FAILED && children.isCancelledAfter(/* failed= */ true)) {
        return; // It was cut off, which is no failure of the benchmark.
      }
      folder.save(number, result);
      finished.accept(result);
    }
  }

  private MicroResult measure(
      MicroBenchmark benchmark, int number, MicroFolder folder, ChildProcesses children)
      throws IOException {
    for (int attempt = 0; attempt < HostWatch.MOST_ATTEMPTS; attempt++) {
      try (WorkFolder work =
          new WorkFolder(folder.emptyFolderFor(number, benchmark.name()), children)) {
        HostWatch watch = HostWatch.ofThisMachine();
        watch.loadBegins();
        MicroResult result = JmhTrial.of(jmh, benchmark).run(work.trialFolder());
        if (watch.pause().isEmpty()) {
          return StoredTexts.scrubbed(result);
        }
      }
    }
    return MicroResult.failed(benchmark.name(), HostWatch.reason());
  }
}
