package dev.hellobench.suite.file;

import dev.hellobench.host.Collector;
import dev.hellobench.host.MemorySize;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.server.ServerSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A key that a preset, a suite or one of its parts can set, and how its value is read. */
public record Setting<T>(String key, BiFunction<YamlValue, Definitions, T> reader) {
  // The constants add themselves, so this must come first.
  private static final List<Setting<?>> ALL = new ArrayList<>();

  public static final Setting<List<String>> SERVERS =
      add("servers", (value, known) -> value.nonEmptyList(known::serverName));
  static final Setting<List<ServerSpec>> SERVICES =
      add("services", (value, known) -> known.services(value));
  public static final Setting<List<String>> SCENARIOS =
      add("scenarios", (value, known) -> value.nonEmptyList(known::scenarioName));
  public static final Setting<List<String>> TOOLS = list("tools", name -> name);
  public static final Setting<List<String>> STAND_INS =
      add("stand_in", (value, known) -> value.list(YamlValue::text));
  static final Setting<String> TOOL_CHECK =
      add("tool_check", (value, known) -> known.serverName(value));
  public static final Setting<List<Integer>> CONNECTIONS = list("connections", Values::connections);
  public static final Setting<List<Integer>> RATES = list("rates", Values::rate);
  public static final Setting<Duration> SLO = one("slo", Values::limit);
  public static final Setting<Duration> DURATION = one("duration", Values::seconds);
  public static final Setting<Duration> WARM_UP = one("warmup", Values::upToADay);
  static final Setting<Duration> TIMEOUT = one("timeout", Values::seconds);
  public static final Setting<Integer> ROUNDS = one("rounds", Values::rounds);
  static final Setting<Integer> WAITING_ROUNDS = one("waiting_rounds", Values::rounds);
  static final Setting<Duration> BUDGET = one("budget", Values::upToADay);
  public static final Setting<List<String>> JVM_ARGS =
      add(
          "jvm_args",
          (value, known) -> new SecretWithholder("suite").words(value.list(YamlValue::text)));
  static final Setting<List<Integer>> JDKS = list("jdks", Values::jdk);
  public static final Setting<List<Collector>> COLLECTORS = list("collectors", Values::collector);
  static final Setting<List<Jvm.Flags>> FLAGS =
      add("flags", (value, known) -> value.nonEmptyList(known::flags));
  public static final Setting<List<MemorySize>> HEAPS = list("heaps", Values::heap);
  public static final Setting<MemorySize> LIVE_DATA = one("live_data", Values::liveData);
  static final Setting<String> DIRECT = add("direct", (value, known) -> known.serverName(value));
  static final Setting<Boolean> PIN = one("pin", Values::trueOrFalse);
  static final Setting<Integer> REQUESTS = one("requests", Values::requests);
  static final Setting<Integer> TOOL_THREADS = one("tool_threads", Values::threads);

  static List<Setting<?>> all() {
    return List.copyOf(ALL);
  }

  private static <T> Setting<T> one(String key, Function<String, T> parser) {
    return add(key, (value, known) -> value.as(parser));
  }

  private static <T> Setting<List<T>> list(String key, Function<String, T> parser) {
    return add(key, (value, known) -> value.nonEmptyList(item -> item.as(parser)));
  }

  private static <T> Setting<T> add(String key, BiFunction<YamlValue, Definitions, T> reader) {
    Setting<T> setting = new Setting<>(key, reader);
    ALL.add(setting);
    return setting;
  }
}
