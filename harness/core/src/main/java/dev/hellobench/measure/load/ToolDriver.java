package dev.hellobench.measure.load;

import dev.hellobench.host.Host;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Starts an outside tool anew for each load. */
public record ToolDriver(LoadSetup setup, LoadTool tool) implements LoadDriver {
  private static final Duration CPU_POLL = Duration.ofMillis(100);

  private static final Duration SLOW_START = Duration.ofSeconds(30);
  private static final Duration OUTPUT_POLL = Duration.ofMillis(500);
  // Far more than sb, which prints after every request.
  private static final long MOST_BYTES_A_SECOND = 16 << 20;
  private static final long BYTES_KEPT_OF_A_FLOOD = 64 << 10;

  @Override
  public Optional<CpuUse> run(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    Host host = setup.host();
    for (Map.Entry<String, String> file : tool.inputFiles(load).entrySet()) {
      host.files()
          .put(Files.writeString(trialFolder.folder().resolve(file.getKey()), file.getValue()));
    }
    Optional<CpuUse> use;
    try (ChildProcess process = start(purpose, load, trialFolder, name, name)) {
      use = await(process, load, trialFolder, name);
    } finally {
      // The files that the tool has read hold the secrets, so replace them.
      writeInputs(new ShownLoad(tool, load).files(tool::inputFiles), trialFolder);
    }
    for (String file : tool.outputFiles(name)) {
      host.files().fetch(trialFolder.folder().resolve(file));
    }
    return use;
  }

  /**
   * Its output is saved as {@code name}. The files that it writes are named after {@code files}.
   */
  public ChildProcess start(
      String purpose, Load load, TrialFolder trialFolder, String name, String files)
      throws IOException {
    return trialFolder
        .on(setup.host())
        .showing(seenFrom(trialFolder, new ShownLoad(tool, load).command(setup, files)))
        .start(purpose, process(setup.command(tool, load, files), trialFolder, name));
  }

  public static void writeInputs(Map<String, String> files, TrialFolder folder) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(folder.folder().resolve(file.getKey()), file.getValue());
    }
  }

  private Optional<CpuUse> await(
      ChildProcess process, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    // Counting the time of ssh's login would make a saturated tool look idle.
    process.awaitRunning(SLOW_START);
    long startNanos = System.nanoTime();
    Optional<CpuUse> use = Optional.empty();
    Duration elapsed = Duration.ZERO;
    while (!process.endsWithin(
        nearsItsEnd(load, elapsed.plus(OUTPUT_POLL)) ? CPU_POLL : OUTPUT_POLL)) {
      elapsed = Durations.since(startNanos);
      requireInTime(load, elapsed);
      requireNoFlood(process, elapsed, trialFolder, name);
      // The CPU time of a process that has ended can no longer be read.
      Optional<Duration> cpu = nearsItsEnd(load, elapsed) ? process.cpu() : Optional.empty();
      if (cpu.isPresent()) {
        use = Optional.of(new CpuUse(cpu.get(), elapsed));
      }
    }
    Optional<Message> lost = process.lostConnection();
    if (lost.isPresent()) {
      throw new TrialFailure(lost.get());
    }
    return use;
  }

  public void requireNoFlood(
      ChildProcess process, Duration elapsed, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    if (trialFolder.bytesPrinted(name) > MOST_BYTES_A_SECOND * (elapsed.toSeconds() + 1)) {
      process.close();
      trialFolder.shorten(name, BYTES_KEPT_OF_A_FLOOD);
      throw new TrialFailure(
          "{0} kept printing, and was stopped before it filled the disk.", tool.name());
    }
  }

  public void requireInTime(Load load, Duration elapsed) throws TrialFailure {
    Duration toStart = tool.capabilities().has(Trait.SLOW_START) ? SLOW_START : Duration.ZERO;
    if (elapsed.compareTo(load.deadline().plus(toStart)) > 0) {
      throw new TrialFailure(
          "{0} was still running after {1}, and was stopped.",
          tool.name(), Durations.approximately(elapsed));
    }
  }

  /** Only the last reading counts, so a load of known length is left alone until near its end. */
  private static boolean nearsItsEnd(Load load, Duration elapsed) {
    return load.requests().isPresent()
        || elapsed.plus(CPU_POLL.multipliedBy(2)).compareTo(load.duration()) >= 0;
  }

  /** A tool that is one of our jars ends with the harness. The others ignore the request. */
  public ProcessBuilder process(List<String> command, TrialFolder trialFolder, String name)
      throws IOException {
    Path folder = trialFolder.folder().toRealPath();
    return ChildProcesses.endingWithUs(
        Environment.direct(new ProcessBuilder(seenFrom(trialFolder, command)))
            .directory(folder.toFile())
            .redirectOutput(Redirect.appendTo(folder.resolve(name + ".txt").toFile()))
            .redirectError(Redirect.appendTo(folder.resolve(name + ".err").toFile())));
  }

  /** A relative path to our own jar keeps the user's folders out of a run that is passed around. */
  private List<String> seenFrom(TrialFolder trialFolder, List<String> command) throws IOException {
    Path folder = trialFolder.folder().toRealPath();
    List<String> words = new ArrayList<>();
    for (String word : command) {
      boolean isOurJar = word.startsWith(setup.home() + File.separator) && word.endsWith(".jar");
      boolean isNear = isOurJar && folder.startsWith(setup.home());
      words.add(isNear ? folder.relativize(Path.of(word)).toString() : word);
    }
    return words;
  }
}
