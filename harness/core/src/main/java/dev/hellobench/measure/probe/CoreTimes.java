package dev.hellobench.measure.probe;

import dev.hellobench.host.Host;
import dev.hellobench.host.Oshi;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.ProcStat;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import oshi.hardware.CentralProcessor;
import oshi.hardware.CentralProcessor.TickType;

/** How each core has spent its time since the machine started, by the core's number. */
record CoreTimes(Map<Integer, Times> byCore) {
  private static final Pattern CORE_LINE = Pattern.compile("(?m)^cpu([0-9]+)((?: [0-9]+){8})");

  /** Busy is the time that is charged to some process, or taken by another virtual machine. */
  record Times(long busyMillis, long idleMillis, long allMillis) {
    static final Times NONE = new Times(0, 0, 0);

    Times plus(Times other) {
      return new Times(
          busyMillis + other.busyMillis,
          idleMillis + other.idleMillis,
          allMillis + other.allMillis);
    }

    Times minus(Times other) {
      return new Times(
          busyMillis - other.busyMillis,
          idleMillis - other.idleMillis,
          allMillis - other.allMillis);
    }

    double idleShare() {
      return (double) idleMillis / Math.max(1, allMillis);
    }
  }

  static CoreTimes read(Host host) throws IOException {

    // OSHI numbers the cores otherwise than taskset if one is off.
    if (host.platform() == Platform.LINUX) {
      return parse(host.processes().coreTimes()).at(System.nanoTime() / 1_000_000);
    }
    Optional<CentralProcessor> processor = Oshi.ask(info -> info.getHardware().getProcessor());
    Optional<Times> all =
        processor.flatMap(
            known ->
                Oshi.ask(
                    any ->
                        host.platform() == Platform.MACOS
                            ? onMacos(known)
                            : times(known.getSystemCpuLoadTicks())));
    return new CoreTimes(Map.of(0, all.orElse(Times.NONE)));
  }

  /** There OSHI gives ticks of 10 ms, and the system renews their sum only a few times a second. */
  private static Times onMacos(CentralProcessor processor) {
    return Stream.of(processor.getProcessorCpuLoadTicks())
        .map(core -> times(LongStream.of(core).map(ticks -> 10 * ticks).toArray()))
        .reduce(Times.NONE, Times::plus);
  }

  static CoreTimes parse(String procStat) {
    Map<Integer, Times> byCore = new HashMap<>();
    for (MatchResult line : CORE_LINE.matcher(procStat).results().toList()) {
      long[] millis =
          Stream.of(line.group(2).strip().split(" ", -1))
              .mapToLong(ticks -> Long.parseLong(ticks) * ProcStat.MILLIS_PER_TICK)
              .toArray();
      byCore.put(Integer.valueOf(line.group(1)), times(millis));
    }
    return new CoreTimes(byCore);
  }

  /**
   * Takes the whole time from a clock. Linux measures idle time, but only samples the rest at each
   * tick, which is far too coarse for a short turn.
   */
  CoreTimes at(long clockMillis) {
    Map<Integer, Times> timed = new HashMap<>(byCore);
    timed.replaceAll(
        (core, ticks) ->
            ticks.allMillis() == 0
                ? ticks
                : new Times(
                    ticks.busyMillis() + clockMillis - ticks.allMillis(),
                    ticks.idleMillis(),
                    clockMillis));
    return new CoreTimes(timed);
  }

  /** The sum of the chosen cores. */
  Times of(Predicate<Integer> chosen) {
    return byCore.entrySet().stream()
        .filter(core -> chosen.test(core.getKey()))
        .map(Map.Entry::getValue)
        .reduce(Times.NONE, Times::plus);
  }

  /** OSHI has its ticks in the order of /proc/stat. */
  private static Times times(long[] millis) {
    long all = LongStream.of(millis).sum();
    long idle = millis[TickType.IDLE.getIndex()] + millis[TickType.IOWAIT.getIndex()];
    // A system that times its interrupts charges them to no process, and on loopback most are our
    // own traffic. One that does not has 0 here, and charges them to whatever was running.
    long hard = millis[TickType.IRQ.getIndex()];
    long interrupts = hard == 0 ? 0 : hard + millis[TickType.SOFTIRQ.getIndex()];
    return new Times(all - idle - interrupts, idle, all);
  }
}
