package dev.hellobench.measure.load;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.Programs;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.secret.Placeholders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A program that loads a server: how to call it, and how to read what it prints. */
public interface LoadTool {

  /** The name in {@code --tool} and in the tables. */
  String name();

  /** The names under which the program may be installed, the usual one first. */
  default List<String> programNames() {
    return List.of(name());
  }

  /** Where the program is installed. {@code home} is the hellobench folder. */
  default Optional<Path> find(Path home) {
    return programNames().stream().flatMap(name -> Programs.onPath(name).stream()).findFirst();
  }

  /** The same for any host. On another one, it is a bare name or a file of ours to be supplied. */
  default Optional<Path> find(Path home, Host host) {
    return host.isLocal()
        ? find(home)
        : programNames().stream()
            .filter(name -> host.find(name).isPresent())
            .findFirst()
            .map(Path::of);
  }

  /** Copies to that host what it needs of ours. */
  default void supply(Path program, Host host) throws IOException {}

  default List<String> launch(Path program, Host host) {
    return launch(program);
  }

  default Optional<String> version(Path program, Host host) {
    return version(program);
  }

  /** The words of a command before its {@link #arguments}. */
  default List<String> launch(Path program) {
    return List.of(program.toString());
  }

  /** A sentence that says how to get the program. */
  String howToInstall(Platform platform);

  Optional<String> version(Path program);

  /** Whether its requests are HTTP/1.0, to which a server may react differently. */
  default boolean speaksHttp10() {
    return false;
  }

  /** Whether it can end after {@link Load#requests}. */
  default boolean countsRequests() {
    return false;
  }

  /** Whether it takes seconds to start, so that the built-in generator warms the server up. */
  default boolean isSlowToStart() {
    return false;
  }

  /** How many cores it can keep busy with this load. */
  default int threads(Load load) {
    return load.cores();
  }

  /** Why the tool cannot produce this load, if it cannot. */
  Optional<String> obstacle(Scenario scenario, int connections);

  /**
   * The arguments for this load. The tool runs in the trial's folder.
   *
   * @param name what any files that the tool writes there are to be named after
   */
  List<String> arguments(Load load, String name);

  /** Whether it checks the status and the body of every answer. */
  default boolean checksAnswers() {
    return false;
  }

  /**
   * The command for a reader, who has set the variables of the load's placeholders.
   *
   * @param launch the words before the {@link #arguments}
   */
  default List<String> shownCommand(List<String> launch, Load load, String name) {
    return Stream.concat(launch.stream(), arguments(load, name).stream()).toList();
  }

  /** How its {@link #inputFiles} ask for a variable of {@link #shownCommand}. */
  default String variableInFiles(String name) {
    return Placeholders.of(name);
  }

  /** Files that the arguments refer to, by name, which must be in the trial's folder. */
  default Map<String, String> inputFiles(Load load) {
    return Map.of();
  }

  /** The files that it writes, if {@link #read} needs any. */
  default List<String> outputFiles(String name) {
    return List.of();
  }

  /** Reads the text that holds the tool's figures, which for most is their standard output. */
  LoadResult parse(String output) throws UnreadableOutputException;

  /** Reads all that a run with these {@link #arguments} left behind. */
  default LoadResult read(TrialFolder trialFolder, String name)
      throws IOException, UnreadableOutputException {
    return parse(trialFolder.output(name));
  }
}
