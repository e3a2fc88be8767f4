package dev.hellobench.load;

import dev.hellobench.model.Names;
import dev.hellobench.model.Platform;
import dev.hellobench.process.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The load tools that we can drive, and where they are installed. */
public final class LoadTools {
  private LoadTools() {}

  /** By name, the preferred one first. */
  public static Map<String, LoadTool> all() {
    return Names.index(List.of(new Wrk(), new Ab(), new Sb()), LoadTool::name);
  }

  public static LoadTool named(String name) {
    return Names.lookUp("tool", name, all());
  }

  public static Optional<Path> find(LoadTool tool) {
    return tool.programNames().stream().flatMap(name -> Programs.onPath(name).stream()).findFirst();
  }

  public static String notInstalled(LoadTool tool) {
    return tool.name() + " is not installed. " + tool.howToInstall(Platform.current());
  }
}
