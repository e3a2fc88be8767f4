package dev.hellobench.measure.load;

import dev.hellobench.host.Host;
import dev.hellobench.measure.load.jmeter.JMeter;
import dev.hellobench.measure.load.tools.Ab;
import dev.hellobench.measure.load.tools.Builtin;
import dev.hellobench.measure.load.tools.Sb;
import dev.hellobench.measure.load.tools.Wrk;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The load tools that we can drive. */
public final class LoadTools {
  /** Every run needs it: it warms servers up, and checks the answers for other tools. */
  public static final Builtin BUILT_IN = new Builtin();

  private LoadTools() {}

  /** By name. */
  public static Map<String, LoadTool> all() {
    return Names.index(
        List.of(new Wrk(), BUILT_IN, new Ab(), new Sb(), new JMeter()), LoadTool::name);
  }

  public static LoadTool named(String name) {
    return Names.lookUp("tool", name, all());
  }

  /** The tool for a run that names none. */
  public static LoadTool defaultFor(List<Host> loadHosts) {
    return loadHosts.size() == 1
        ? BUILT_IN
        : all().values().stream()
            .filter(tool -> tool.capabilities().has(Capabilities.Trait.SEVERAL_HOSTS))
            .findFirst()
            .orElseThrow();
  }

  /** The tool's program on this machine. Refuses a tool that is not installed. */
  public static Path require(LoadTool tool, Path home) {
    return tool.installation()
        .find(home, Host.local())
        .orElseThrow(() -> new UsageException(notInstalled(tool, Host.local())));
  }

  public static Message notInstalled(LoadTool tool, Host host) {
    Message advice = tool.installation().howToInstall(host.platform());
    return host.givenName()
        .map(name -> Message.of("{0} is not installed on {1}. {2}", tool.name(), name, advice))
        .orElse(Message.of("{0} is not installed. {1}", tool.name(), advice));
  }
}
