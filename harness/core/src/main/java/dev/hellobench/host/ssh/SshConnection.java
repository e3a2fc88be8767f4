package dev.hellobench.host.ssh;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.HostLostException;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.HeldFiles;
import dev.hellobench.host.process.InteractiveProcess;
import dev.hellobench.host.ssh.SshFiles.Upload;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The connection to one host. All that we start there runs under {@code watchdog.sh}. */
final class SshConnection {
  private static final String CACHE = "${XDG_CACHE_HOME:-$HOME/.cache}/hellobench";
  private static final Pattern CACHE_LINE = Pattern.compile("(?m)^cache=(/.*)$");

  // Writes down by how many milliseconds it woke late. It ends with its shell's process group.
  private static final String PAUSE_DETECTOR =
      "( (b=${EPOCHREALTIME/[.,]/}; while a=$b; sleep 0.25; do b=${EPOCHREALTIME/[.,]/}; ((b - a <"
          + " 500000)) || echo $(((b - a) / 1000 - 250)) >>pauses; done) >/dev/null 2>&1 & )";

  private final Ssh ssh;
  private final String cache;
  private final String watchdog;
  private final AtomicInteger timesLost = new AtomicInteger();
  private final Map<String, Optional<String>> programs = new ConcurrentHashMap<>();
  private String workFolder = "";
  private @Nullable RemoteShell shell;

  private SshConnection(Ssh ssh, String cache, String watchdog) {
    this.ssh = ssh;
    this.cache = cache;
    this.watchdog = watchdog;
  }

  /** Refuses a host that cannot be used, with the reason. */
  static SshConnection open(Ssh ssh) throws IOException {
    Path script = Files.createTempFile("hellobench", ".sh");
    try (InputStream in = requireNonNull(Host.class.getResourceAsStream("watchdog.sh"))) {
      Files.write(script, in.readAllBytes());
      String name = "watchdog-" + Upload.of(script).checksum().substring(0, 8) + ".sh";
      CommandOutput output =
          ssh.feed(
              "test -r /proc/stat && setsid -w bash -c : && mkdir -p \"%1$s\" && cd \"%1$s\" && cat >$$ && mv $$ %2$s && echo && echo cache=$PWD"
                  .formatted(CACHE, name),
              script);
      Matcher cache = CACHE_LINE.matcher(output.text());
      if (output.exitCode() != 0 || !cache.find()) {
        throw refusal(ssh.destination(), output);
      }
      return new SshConnection(ssh, cache.group(1), cache.group(1) + "/" + name);
    } finally {
      HeldFiles.remove(script);
    }
  }

  private static UsageException refusal(String host, CommandOutput output) {
    String said = output.lastWords(2);
    return output.exitCode() == Ssh.FAILED
        ? new UsageException(
            "ssh cannot log in to {0}: {1} Make 'ssh {0}' work without a question: accept its host"
                + " key, and load your key into an agent.",
            host, said)
        : new UsageException(
            "{0} cannot be used. It needs Linux, bash, setsid and a writable ~/.cache. {1}",
            host, said);
  }

  Ssh ssh() {
    return ssh;
  }

  String name() {
    return ssh.destination();
  }

  /** The host's folder for the files that we send. */
  String cache() {
    return cache;
  }

  String homeFolder() {
    return answer("echo ~").strip();
  }

  int timesLost() {
    return timesLost.get();
  }

  /** Finds a program as a shell there would. */
  Optional<String> find(String program) {
    return programs.computeIfAbsent(
        program, any -> firstLine(Ssh.quoted(List.of("command", "-v", program))));
  }

  /** Runs a line of sh. Nothing in it may come from the user unquoted. */
  CommandOutput ask(String line) throws IOException {
    try {
      return shell().ask(line);
    } catch (HostLostException e) {
      timesLost.incrementAndGet();
      throw e;
    }
  }

  /** What it printed; nothing if the host is lost, which the trial learns by its processes' end. */
  String answer(String line) {
    try {
      return ask(line + " 2>/dev/null").text();
    } catch (IOException lost) {
      return "";
    }
  }

  Optional<String> firstLine(String line) {
    return answer(line).lines().findFirst().filter(first -> !first.isBlank());
  }

  /** A lost host may come back, and then the next trial can go on. */
  private synchronized RemoteShell shell() throws IOException {
    if (shell == null || shell.isLost()) {
      timesLost.addAndGet(shell == null ? 0 : 1);
      close();
      workFolder = cache + "/work-" + UUID.randomUUID();
      ProcessBuilder bash =
          new ProcessBuilder("bash").redirectError(ProcessBuilder.Redirect.DISCARD);
      shell = new RemoteShell(new InteractiveProcess(start(bash, List.of())));
      shell.ask(Ssh.quoted(List.of("trap", Ssh.quoted(List.of("rm", "-rf", workFolder)), "EXIT")));
      shell.ask(PAUSE_DETECTOR);
    }
    return shell;
  }

  /**
   * Takes the builder's command and its redirections. Folder and environment are the host's own.
   */
  ChildProcess launch(ProcessBuilder builder, List<String> sshOptions) throws IOException {
    shell();
    return start(builder, sshOptions);
  }

  private synchronized ChildProcess start(ProcessBuilder builder, List<String> sshOptions)
      throws IOException {
    String name = Integer.toHexString(builder.command().hashCode());
    List<String> words =
        new ArrayList<>(List.of("setsid", "-w", "bash", watchdog, workFolder, name));
    words.addAll(Secrets.revealWords(builder.command()));
    Process process =
        new ProcessBuilder(ssh.command(sshOptions, words))
            .redirectOutput(builder.redirectOutput())
            .redirectError(builder.redirectError())
            .redirectErrorStream(builder.redirectErrorStream())
            .start();
    return new RemoteProcess(process, this, name + ".pid");
  }

  synchronized void close() {
    if (shell != null) {
      shell.bash.close();
    }
  }

  /** One shell on another host for all short commands, so that each does not need a login. */
  private final class RemoteShell {
    private static final Duration LIMIT = Duration.ofSeconds(30);

    private final InteractiveProcess bash;
    private final String endMark = UUID.randomUUID().toString();
    private volatile boolean lost;

    RemoteShell(InteractiveProcess bash) {
      this.bash = bash;
    }

    synchronized CommandOutput ask(String line) throws HostLostException {
      bash.writeLine("{ " + line + "; } </dev/null 2>&1; printf '\\n%s %s\\n' " + endMark + " $?");
      StringJoiner text = new StringJoiner("\n");
      for (Optional<String> next = bash.readLine(LIMIT);
          next.isPresent();
          next = bash.readLine(LIMIT)) {
        if (next.get().startsWith(endMark)) {
          return new CommandOutput(
              Integer.parseInt(next.get().substring(endMark.length() + 1)), text.toString());
        }
        text.add(next.get());
      }
      lost = true;
      throw new HostLostException(name());
    }

    boolean isLost() {
      return lost || !bash.child().isAlive();
    }
  }
}
