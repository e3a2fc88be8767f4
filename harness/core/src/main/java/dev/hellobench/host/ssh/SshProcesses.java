package dev.hellobench.host.ssh;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.HostProcesses;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.ProcStat;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The processes of a host behind ssh. Each ends, with its children, when its connection does. */
record SshProcesses(SshConnection connection) implements HostProcesses {
  @Override
  public ProcessBuilder configure(
      ProcessBuilder builder, Optional<String> folder, Map<String, String> variables) {
    return builder.command(Environment.command(builder.command(), folder, variables));
  }

  @Override
  public ChildProcess start(ProcessBuilder builder, List<String> sshOptions) throws IOException {
    return connection.launch(builder, sshOptions);
  }

  @Override
  public List<Long> family(long pid) {
    List<ProcStat> all = ProcStat.parse(connection.answer("cat /proc/[0-9]*/stat"));
    List<Long> family = new ArrayList<>();
    all.stream().filter(process -> process.pid() == pid).forEach(process -> family.add(pid));
    for (int index = 0; index < family.size(); index++) {
      long parent = family.get(index);
      all.stream()
          .filter(process -> process.parent() == parent)
          .forEach(child -> family.add(child.pid()));
    }
    return family;
  }

  @Override
  public Optional<String> executable(long pid) {
    return connection.firstLine("readlink /proc/" + pid + "/exe");
  }

  @Override
  public String procFiles(List<Long> pids, String... names) {
    return connection.answer(
        "cat /dev/null"
            + pids.stream()
                .flatMap(pid -> Stream.of(names).map(name -> " /proc/" + pid + "/" + name))
                .collect(joining()));
  }

  @Override
  public String coreTimes() throws IOException {
    return connection.ask("grep ^cpu /proc/stat").text();
  }

  @Override
  public Optional<Duration> cpu(List<Long> pids) {
    return ProcStat.parse(procFiles(pids, "stat")).stream()
        .map(process -> Duration.ofMillis(process.own().millis()))
        .reduce(Duration::plus);
  }

  @Override
  public Duration clockStep() {
    return Duration.ofMillis(ProcStat.MILLIS_PER_TICK);
  }

  @Override
  public String threadFiles(List<Long> pids, String name) {
    return connection.answer(
        "grep -sH . /dev/null"
            + pids.stream().map(pid -> " /proc/" + pid + "/task/*/" + name).collect(joining()));
  }

  @Override
  public Map<Long, Long> threadMillis(List<Long> pids) {
    Map<Long, Long> millis = new HashMap<>();
    ProcStat.parse(procFiles(pids, "task/*/stat"))
        .forEach(thread -> millis.put(thread.pid(), thread.own().millis()));
    return millis;
  }
}
