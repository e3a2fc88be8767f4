package dev.hellobench.model;

import java.util.Optional;

/**
 * All that was observed in a trial's measured window.
 *
 * @param connectionsReused the server answered a second request on one connection
 * @param connectionsOpened TCP connections that the whole machine accepted meanwhile
 */
public record Measurement(
    LoadResult load,
    boolean connectionsReused,
    Optional<Long> connectionsOpened,
    Optional<ServerUse> server,
    Optional<CpuUse> tool,
    Optional<GcActivity> gc) {

  public Optional<Double> requestsPerConnection() {
    if (!connectionsReused) {
      return Optional.of(1.0);
    }
    return connectionsOpened.map(opened -> Math.max(1, (double) load.completed() / opened));
  }

  /** Empty where the server used less than one tick of the system's CPU clock. */
  public Optional<Double> cpuMicrosPerRequest() {
    return server
        .map(ServerUse::cpu)
        .filter(cpu -> !cpu.isZero())
        .flatMap(cpu -> perRequest(Durations.inSeconds(cpu) * 1e6));
  }

  public Optional<Double> edenBytesPerRequest() {
    return gc.flatMap(GcActivity::edenBytes).flatMap(bytes -> perRequest(bytes.doubleValue()));
  }

  private Optional<Double> perRequest(double total) {
    return load.ok() == 0 ? Optional.empty() : Optional.of(total / load.ok());
  }
}
