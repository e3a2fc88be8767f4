package dev.hellobench.benchmark;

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

/** One stored measurement: rounds of fresh processes, each with a reading of every contestant. */
record Rounds(
    String unit,
    Optional<String> commit,
    Machine machine,
    JavaVersion jdk,
    List<Map<String, Reading>> readings) {
  static Rounds read(Path folder, String name) throws IOException {
    return Json.MAPPER.readValue(Files.readString(folder.resolve(name + ".json")), Rounds.class);
  }

  void save(Path folder, String name) throws IOException {
    Files.writeString(folder.resolve(name + ".json"), Json.MAPPER.writeValueAsString(this) + "\n");
  }

  /** Empty if it could not run. */
  List<Reading> of(String pairedServer) {
    return readings.stream()
        .map(round -> round.get(pairedServer))
        .filter(Objects::nonNull)
        .toList();
  }

  List<Double> values(String pairedServer) {
    return of(pairedServer).stream().map(Reading::value).toList();
  }

  /** One for each round that has both. */
  List<Double> ratios(String above, String below) {
    return readings.stream()
        .filter(round -> round.containsKey(above) && round.containsKey(below))
        .map(round -> round.get(above).value() / round.get(below).value())
        .toList();
  }
}
