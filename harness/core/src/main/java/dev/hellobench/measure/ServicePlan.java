package dev.hellobench.measure;

import dev.hellobench.measure.server.ServerSpec;
import java.util.List;
import java.util.Set;

/**
 * The helper processes that a trial's server needs, in the order of their start.
 *
 * @param stalled the names of those that some scenario stalls
 */
public record ServicePlan(List<ServerSpec> services, Set<String> stalled) {
  public static final ServicePlan NONE = new ServicePlan(List.of(), Set.of());
}
