package dev.hellobench.measure.load;

import dev.hellobench.host.Platform;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.jmeter.JMeter;
import dev.hellobench.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The load tools that we can drive. */
public final class LoadTools {
  private LoadTools() {}

  /** By name. */
  public static Map<String, LoadTool> all() {
    return Names.index(
        List.of(new Wrk(), new Builtin(), new Ab(), new Sb(), new JMeter()), LoadTool::name);
  }

  public static LoadTool named(String name) {
    return Names.lookUp("tool", name, all());
  }

  public static String notInstalled(LoadTool tool) {
    return tool.name() + " is not installed. " + tool.howToInstall(Platform.current());
  }

  /** For a tool that takes every status from {@code firstError} on for an error. */
  static Optional<String> statusObstacle(LoadTool tool, Scenario scenario, int firstError) {
    return scenario
        .expectStatus()
        .filter(status -> status >= firstError)
        .map(
            status ->
                tool.name() + " counts status " + status + " as an error. Use --tool builtin.");
  }
}
