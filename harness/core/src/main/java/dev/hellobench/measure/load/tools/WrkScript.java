package dev.hellobench.measure.load.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.measure.http.Scenario;
import java.util.Locale;
import java.util.Optional;

/** The Lua that wrk needs for anything but a plain GET at a time. */
final class WrkScript {
  private static final String PIPELINING =
      """
      init = function(args)
        batch = string.rep(wrk.format(), tonumber(args[1]))
      end

      request = function()
        return batch
      end
      """;

  private WrkScript() {}

  /** The name of its file, if the scenario needs one. */
  static Optional<String> fileFor(Scenario scenario) {
    return scenario.pipeline() > 1
        ? Optional.of("pipeline.lua")
        : scenario.request().map(any -> "request.lua");
  }

  static String of(Scenario scenario) {
    StringBuilder script = new StringBuilder();
    scenario
        .request()
        .ifPresent(
            request -> {
              script.append("wrk.method = " + literal(request.method()) + "\n");
              request
                  .headers()
                  .forEach(
                      (name, value) ->
                          script.append(
                              "wrk.headers[" + literal(name) + "] = " + literal(value) + "\n"));
              request.body().ifPresent(body -> script.append("wrk.body = " + literal(body) + "\n"));
            });
    return script + (scenario.pipeline() > 1 ? PIPELINING : "");
  }

  private static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte each : text.getBytes(UTF_8)) {
      boolean plain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
      literal.append(
          plain ? String.valueOf((char) each) : String.format(Locale.ROOT, "\\%03d", each & 0xff));
    }
    return literal + "\"";
  }
}
