package dev.hellobench.suite.file;

import dev.hellobench.host.MemorySize;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.JvmFlags;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.measure.server.ServiceAddresses;
import dev.hellobench.suite.Part;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses a part whose services, scenarios and settings do not fit together. */
final class PartRules {
  private PartRules() {}

  static void check(Part part) {
    checkHeaps(part);
    Map<String, ServerSpec> services = new LinkedHashMap<>();
    for (ServerSpec service : part.allServices()) {
      // A service can use only those that start before it.
      ServiceAddresses.namesIn(service).forEach(name -> requireService(name, services));
      services.put(service.name(), service);
    }
    for (Scenario scenario : part.scenarios()) {
      if (part.pacing().isPresent()
          && (scenario.phases().isPresent() || scenario.hold().isPresent())) {
        throw new UsageException(
            "the scenario {0} sets its own load. Remove --rate and --slo, or the keys 'rates' and"
                + " 'slo'.",
            scenario.name());
      }
      scenario
          .phases()
          .map(Phases::stalledServices)
          .orElse(List.of())
          .forEach(name -> requireService(name, services));
      // Without services, such words may be meant for the server itself.
      if (!services.isEmpty()) {
        part.servers().stream()
            .flatMap(server -> ServiceAddresses.namesIn(server.under(scenario)).stream())
            .forEach(name -> requireService(name, services));
      }
    }
  }

  private static void checkHeaps(Part part) {
    for (ServerSpec server : part.servers()) {
      for (Optional<Jvm> jvm : Part.eachOrNone(part.jvms())) {
        List<String> flags =
            Stream.of(
                    part.jvmArgs(),
                    jvm.map(Jvm::withoutHeap).map(Jvm::args).orElse(List.of()),
                    server.jvmArgs())
                .flatMap(List::stream)
                .toList();
        Optional<MemorySize> compared = jvm.flatMap(Jvm::heap);
        if (compared.isPresent()
            && MemorySize.maxHeap(flags).or(() -> MemorySize.initialHeap(flags)).isPresent()) {
          throw new UsageException(
              "this run compares heap sizes, so it sets -Xms and -Xmx itself. Remove those flags,"
                  + " and give the sizes with --heap.");
        }
        MemorySize heap = compared.orElseGet(() -> JvmFlags.maxHeap(flags));
        Optional<MemorySize> tooMuch =
            part.liveData().filter(live -> 2 * live.bytes() > heap.bytes());
        if (tooMuch.isPresent()) {
          throw new UsageException(
              "a heap of {0} is too small for {1} of live data. Give --heap at least twice that, or"
                  + " a smaller --live-data.",
              heap.label(), tooMuch.get().label());
        }
      }
    }
  }

  private static void requireService(String name, Map<String, ServerSpec> known) {
    if (known.isEmpty()) {
      throw new UsageException(
          "there is no service '{0}'. Add it under 'services', before whatever uses it.", name);
    }
    Names.lookUp("service", name, known);
  }
}
