package dev.hellobench.measure.load;

import dev.hellobench.host.Host;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.secret.Placeholders;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A program that loads a server: how to call it, and how to read what it prints. To add one, extend
 * this class, and list it in {@link LoadTools}.
 */
public abstract class LoadTool {
  /** A command for a reader, and the host that runs it. */
  public record Command(Host host, List<String> words) {}

  private final String name;
  private final Capabilities capabilities;
  private final Installation installation;

  protected LoadTool(String name, Capabilities capabilities, Installation installation) {
    this.name = name;
    this.capabilities = capabilities;
    this.installation = installation;
  }

  /** The name in {@code --tool} and in the tables. */
  public String name() {
    return name;
  }

  public Capabilities capabilities() {
    return capabilities;
  }

  public Installation installation() {
    return installation;
  }

  /**
   * The arguments for this load. The tool runs in the trial's folder.
   *
   * @param name the files that the tool writes there are named after it
   */
  public abstract List<String> arguments(Load load, String name);

  /** Reads the text that holds the tool's figures, which for most is their standard output. */
  public abstract LoadResult parse(String output) throws UnreadableOutputException;

  /** How many cores it can keep busy with this load. */
  public int threads(Load load) {
    return load.cores();
  }

  /** How much longer than its load it runs on a small machine. */
  public Duration overhead() {
    return Duration.ofMillis(700);
  }

  /** The memory that it takes, if that is more than a run keeps free anyway. */
  public long memoryBytes() {
    return 0;
  }

  /** Files that the arguments refer to, by name, which must be in the trial's folder. */
  public Map<String, String> inputFiles(Load load) {
    return Map.of();
  }

  /** The files that it writes, if {@link #read} needs any. */
  public List<String> outputFiles(String name) {
    return List.of();
  }

  /** Reads all that a run with these {@link #arguments} left behind. */
  public LoadResult read(TrialFolder trialFolder, String name)
      throws IOException, UnreadableOutputException {
    return parse(trialFolder.output(name));
  }

  /** The command for a reader, who has set the variables of the load's placeholders. */
  public List<String> shownCommand(LoadSetup setup, Load load, String name) {
    return setup.command(this, load, name);
  }

  /** How its {@link #inputFiles} ask for a variable of {@link #shownCommand}. */
  public String variableInFiles(String name) {
    return Placeholders.of(name);
  }

  /** The commands that {@code --dry-run} shows. */
  public List<Command> preview(LoadSetup setup, Load load) throws IOException {
    return List.of(new Command(setup.host(), new ShownLoad(this, load).command(setup, name())));
  }

  /** Gets ready for the loads of one trial. By default the program is started anew for each. */
  public LoadDriver start(LoadSetup setup, Load planned, TrialFolder trialFolder)
      throws IOException {
    return new ToolDriver(setup, this);
  }
}
