package dev.hellobench.run.store;

import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.Plan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds which libraries of the build a run uses. */
public final class Libraries {
  /** The servers that use each library. */
  private static final Map<String, List<String>> USERS =
      Map.of(
          "netty", List.of("netty", "textbook-netty", "textbook-gateway"),
          "spring-boot",
              List.of(
                  "servlet-sync", "servlet-async", "servlet-virtual", "webflux", "minimal-spring"),
          "tio-boot", List.of("tio-boot", "minimal-tio"),
          "fastjson2", List.of("tio-boot"),
          "vertx", List.of("vertx"));

  private Libraries() {}

  /** hellobench's own version, and those of the libraries in the plan's built-in servers. */
  public static Map<String, String> usedIn(Plan plan, Map<String, String> versions) {
    List<ServerModel> ours =
        plan.servers().stream()
            .filter(server -> server.own().isEmpty())
            .map(ServerSpec::model)
            .toList();
    Map<String, String> used = new LinkedHashMap<>(versions);
    used.keySet()
        .removeIf(name -> !name.equals("hellobench") && ours.stream().noneMatch(m -> has(m, name)));
    return used;
  }

  private static boolean has(ServerModel model, String library) {
    if (library.equals("jackson")) {
      // It writes the JSON of every built-in server that has no fastjson2.
      return model.baseline().isEmpty()
          && model.textbookClass().isEmpty()
          && !has(model, "fastjson2");
    }
    return USERS.getOrDefault(library, List.of()).contains(model.name());
  }
}
