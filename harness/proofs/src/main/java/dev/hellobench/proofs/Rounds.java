package dev.hellobench.proofs;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One stored measurement: rounds of fresh processes, with one reading for each server or tool. */
record Rounds(
    String unit,
    Optional<String> commit,
    Machine machine,
    JavaVersion jdk,
    List<Map<String, Reading>> readings) {
  static final String MICROS = "CPU microseconds per successful request";

  static Rounds read(Path folder, String name) throws IOException {
    return Json.MAPPER.readValue(Files.readString(folder.resolve(name + ".json")), Rounds.class);
  }

  static boolean exist(Path folder, String name) {
    return Files.exists(folder.resolve(name + ".json"));
  }

  void save(Path folder, String name) throws IOException {
    Files.writeString(folder.resolve(name + ".json"), Json.MAPPER.writeValueAsString(this) + "\n");
  }

  /** Empty if that server or tool could not run. */
  List<Reading> of(String name) {
    return readings.stream().map(round -> round.get(name)).filter(Objects::nonNull).toList();
  }

  List<Double> values(String name) {
    return of(name).stream().map(Reading::value).toList();
  }

  /** One ratio for each round that measured both. */
  List<Double> ratios(String above, String below) {
    return readings.stream()
        .filter(round -> round.containsKey(above) && round.containsKey(below))
        .map(
            round ->
                requireNonNull(round.get(above)).value() / requireNonNull(round.get(below)).value())
        .toList();
  }
}
