package dev.hellobench.run;

import dev.hellobench.host.Host;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.UsageException;
import java.util.List;
import java.util.Optional;

/** A user's gateway may have its backends' ports in its code. This starts the backends there. */
final class Backends {
  // Those of the first two socket servers, in the textbook and in most courses.
  private static final List<Integer> USUAL_PORTS = List.of(8801, 8802);

  private Backends() {}

  static Plan placed(Plan plan, Optional<List<Integer>> given, boolean hasOwnGateway) {
    if (plan.parts().stream().noneMatch(Backends::measuresGateways)) {
      if (given.isPresent()) {
        throw new UsageException(
            "this suite measures no gateway. Remove --backend-port, or run the suite gateway.");
      }
      return plan;
    }
    List<Integer> ports =
        given.orElseGet(
            () ->
                USUAL_PORTS.stream()
                    .filter(port -> hasOwnGateway && Host.local().network().isFree(port))
                    .toList());
    return plan.withEachPart(
        part ->
            measuresGateways(part) && !ports.isEmpty()
                ? placed(part, ports.stream().distinct().toList())
                : part);
  }

  private static boolean measuresGateways(Part part) {
    return part.direct().isPresent()
        && part.allServices().size() == 1
        && part.allServices().get(0).own().isEmpty();
  }

  private static Part placed(Part part, List<Integer> ports) {
    ServerSpec backend = part.allServices().get(0);
    return part.withServices(
        ports.stream()
            .map(
                port ->
                    backend.onPort(
                        port.equals(ports.get(0)) ? backend.name() : backend.name() + "-" + port,
                        port))
            .toList());
  }
}
