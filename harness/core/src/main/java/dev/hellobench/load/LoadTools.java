package dev.hellobench.load;

import dev.hellobench.model.Names;
import dev.hellobench.model.Platform;
import java.util.List;
import java.util.Map;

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
}
