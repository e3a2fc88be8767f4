package dev.hellobench.host;

import dev.hellobench.host.machine.Limits;
import dev.hellobench.host.machine.SystemFiles;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CpuClock;
import dev.hellobench.secret.Secrets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The processes of this machine. */
final class LocalProcesses implements HostProcesses {
  // Java cannot signal a process group. A shell does so once the pipe from us is closed: when the
  // command ends, when we end it, and when we are killed.
  private static final String GROUP =
      "exec 3<&0; ( (trap '' TERM; read -r _ <&3; kill -s TERM -- -$$; sleep 2; kill -s KILL --"
          + " -$$) >/dev/null 2>&1 & ); exec \"$@\" </dev/null 3<&-";

  @Override
  public ProcessBuilder configure(
      ProcessBuilder builder, Optional<String> folder, Map<String, String> variables) {
    folder.ifPresent(name -> builder.directory(new File(name)));
    builder.environment().putAll(variables);
    return builder;
  }

  @Override
  public ChildProcess start(ProcessBuilder builder, List<String> sshOptions) throws IOException {
    Process process = launch(builder);
    process.getOutputStream().close();
    return new ChildProcess(process);
  }

  @Override
  public ChildProcess startWithInput(ProcessBuilder builder) throws IOException {
    return new ChildProcess(launch(builder));
  }

  /** Where there is no setsid, the command is just started. */
  @Override
  public ChildProcess startAsGroup(ProcessBuilder builder) throws IOException {
    Optional<Path> setsid =
        Programs.onPath("setsid").filter(any -> Platform.current() == Platform.LINUX);
    if (setsid.isEmpty()) {
      return start(builder, List.of());
    }
    List<String> command =
        new ArrayList<>(List.of(setsid.get().toString(), "/bin/sh", "-c", GROUP, "hellobench"));
    command.addAll(builder.command());
    return startWithInput(builder.command(command));
  }

  private static Process launch(ProcessBuilder builder) throws IOException {
    List<String> withheld = builder.command();
    try {
      List<String> words = Secrets.revealWords(withheld);
      return builder
          .command(Platform.current() == Platform.WINDOWS ? WindowsArguments.quoted(words) : words)
          .start();
    } finally {
      builder.command(withheld);
    }
  }

  @Override
  public List<Long> family(long pid) {
    return ProcessHandle.of(pid).stream()
        .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
        .map(ProcessHandle::pid)
        .toList();
  }

  @Override
  public Optional<String> executable(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command());
  }

  @Override
  public String procFiles(List<Long> pids, String... names) {
    StringBuilder text = new StringBuilder();
    for (long pid : pids) {
      for (String name : names) {
        try {
          text.append(CommandOutput.read(Path.of("/proc", Long.toString(pid), name)));
        } catch (IOException goneMeanwhile) {
          // Its parent has its CPU time now.
        }
      }
    }
    return text.toString();
  }

  @Override
  public String coreTimes() throws IOException {
    return CommandOutput.read(Path.of("/proc/stat"));
  }

  @Override
  public Optional<Duration> cpu(List<Long> pids) {
    return pids.stream().flatMap(pid -> CpuClock.read(pid).stream()).reduce(Duration::plus);
  }

  @Override
  public Duration clockStep() {
    return CpuClock.step();
  }

  @Override
  public String threadFiles(List<Long> pids, String name) {
    StringBuilder text = new StringBuilder();
    for (long pid : pids) {
      File[] threads = new File("/proc/" + pid + "/task").listFiles();
      for (File thread : threads == null ? new File[0] : threads) {
        Path file = thread.toPath().resolve(name);
        SystemFiles.firstLine(file).ifPresent(line -> text.append(file + ":" + line + "\n"));
      }
    }
    return text.toString();
  }

  @Override
  public Map<Long, Long> threadMillis(List<Long> pids) {

    if (Platform.current() == Platform.MACOS) {
      return Map.of(); // There OSHI numbers the lines of ps, so an id changes when a thread ends.
    }
    Map<Long, Long> millis = new HashMap<>();
    pids.stream()
        .flatMap(
            pid ->
                Oshi.process(pid)
                    .flatMap(found -> Oshi.ask(any -> found.getThreadDetails()))
                    .stream())
        .flatMap(List::stream)
        .forEach(
            thread ->
                millis.put(
                    (long) thread.getThreadId(), thread.getUserTime() + thread.getKernelTime()));
    return millis;
  }

  @Override
  public Optional<Long> mostOpenFiles() {
    return Limits.mostOpenFiles();
  }
}
