package dev.hellobench.host;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.InteractiveProcess;
import dev.hellobench.host.process.ProcStat;
import dev.hellobench.secret.HomeFolder;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Linux machine that is reached over SSH. All that we start there runs on {@code leash.sh}. */
public final class SshHost implements Host, AutoCloseable {
  private static final String CACHE = "${XDG_CACHE_HOME:-$HOME/.cache}/hellobench";
  private static final Pattern CACHE_LINE = Pattern.compile("(?m)^cache=(/.*)$");

  // Notes by how many milliseconds it overslept. It ends with its shell's process group.
  private static final String PAUSE_DETECTOR =
      "( (b=${EPOCHREALTIME/[.,]/}; while a=$b; sleep 0.25; do b=${EPOCHREALTIME/[.,]/}; ((b - a <"
          + " 500000)) || echo $(((b - a) / 1000 - 250)) >>pauses; done) >/dev/null 2>&1 & )";

  private final Ssh ssh;
  private final String cache;
  private final String leash;
  private final Map<Path, Upload> uploads = new ConcurrentHashMap<>();
  private final Map<String, Optional<String>> programs = new ConcurrentHashMap<>();
  private String workFolder = "";
  private @Nullable RemoteShell shell;
  private @Nullable Jdk jdk;
  private int cores;
  private final AtomicInteger timesLost = new AtomicInteger();

  private SshHost(Ssh ssh, String cache, String leash) {
    this.ssh = ssh;
    this.cache = cache;
    this.leash = leash;
  }

  /** Refuses a host that cannot be used, with the reason. */
  public static SshHost connect(Ssh ssh) throws IOException {
    Path script = Files.createTempFile("hellobench", ".sh");
    try (InputStream in = requireNonNull(SshHost.class.getResourceAsStream("leash.sh"))) {
      Files.write(script, in.readAllBytes());
      String name = "leash-" + Upload.of(script).checksum().substring(0, 8) + ".sh";
      CommandOutput output =
          ssh.feed(
              "test -r /proc/stat && setsid -w bash -c : && mkdir -p \"%1$s\" && cd \"%1$s\" && cat >$$ && mv $$ %2$s && echo && echo cache=$PWD"
                  .formatted(CACHE, name),
              script);
      Matcher cache = CACHE_LINE.matcher(output.text());
      if (output.exitCode() != 0 || !cache.find()) {
        throw refusal(ssh.destination(), output);
      }
      SshHost host = new SshHost(ssh, cache.group(1), cache.group(1) + "/" + name);
      host.cores = Integer.parseInt(host.ask("nproc").text().strip());
      HomeFolder.add(host.answer("echo ~").strip());
      return host;
    } finally {
      Files.delete(script);
    }
  }

  private static UsageException refusal(String host, CommandOutput output) {
    String said = String.join(" ", CommandOutput.lastLines(output.text(), 2));
    return new UsageException(
        output.exitCode() == Ssh.FAILED
            ? "ssh cannot log in to "
                + host
                + ": "
                + said
                + " Make 'ssh "
                + host
                + "' work without a question: accept its host key, and load your key into an agent."
            : host
                + " cannot be used. It needs Linux, bash, setsid and a writable ~/.cache. "
                + said);
  }

  /** Runs a line of sh. Nothing in it may come from the user unquoted. */
  public CommandOutput ask(String line) throws IOException {
    try {
      return shell().ask(line);
    } catch (HostLostException e) {
      timesLost.incrementAndGet();
      throw e;
    }
  }

  /** What it printed; nothing if the host is lost, which the trial learns by its processes' end. */
  public String answer(String line) {
    try {
      return ask(line + " 2>/dev/null").text();
    } catch (IOException lost) {
      return "";
    }
  }

  /** A lost host may come back, and then the next trial can go on. */
  private synchronized RemoteShell shell() throws IOException {
    if (shell == null || shell.isLost()) {
      timesLost.addAndGet(shell == null ? 0 : 1);
      close();
      workFolder = cache + "/work-" + UUID.randomUUID();
      ProcessBuilder bash =
          new ProcessBuilder("bash").redirectError(ProcessBuilder.Redirect.DISCARD);
      shell = new RemoteShell(name(), new InteractiveProcess(start(bash, List.of())));
      shell.ask(Ssh.quoted(List.of("trap", Ssh.quoted(List.of("rm", "-rf", workFolder)), "EXIT")));
      shell.ask(PAUSE_DETECTOR);
    }
    return shell;
  }

  /**
   * Takes the builder's command and its redirections. Folder and environment are the host's own.
   */
  public ChildProcess launch(ProcessBuilder builder, List<String> sshOptions) throws IOException {
    shell();
    return start(builder, sshOptions);
  }

  private synchronized ChildProcess start(ProcessBuilder builder, List<String> sshOptions)
      throws IOException {
    String name = Integer.toHexString(builder.command().hashCode());
    List<String> words = new ArrayList<>(List.of("setsid", "-w", "bash", leash, workFolder, name));
    words.addAll(Secrets.revealWords(builder.command()));
    Process process =
        new ProcessBuilder(ssh.command(sshOptions, words))
            .redirectOutput(builder.redirectOutput())
            .redirectError(builder.redirectError())
            .redirectErrorStream(builder.redirectErrorStream())
            .start();
    Heartbeat.start(process);
    return new ChildProcess(
        process, this, () -> firstLine("cat " + name + ".pid").map(Long::valueOf));
  }

  /** How far its clock is ahead of ours, to within half a round trip. */
  public Duration clockAhead() throws IOException {
    Instant asked = Instant.now();
    Instant there = Instant.ofEpochMilli(Long.parseLong(ask("date +%s%3N").text().strip()));
    return Duration.between(asked, there)
        .minus(Duration.between(asked, Instant.now()).dividedBy(2));
  }

  public Ssh ssh() {
    return ssh;
  }

  @Override
  public String name() {
    return ssh.destination();
  }

  @Override
  public int cores() {
    return cores;
  }

  @Override
  public synchronized Jdk jdk() {
    if (jdk == null) {
      jdk =
          firstLine("command -v \"${JAVA_HOME:+$JAVA_HOME/bin/}java\"")
              .flatMap(java -> Jdk.of(java, this))
              .filter(found -> found.version().feature() >= Jdk.OLDEST_USABLE)
              .orElseThrow(
                  () ->
                      new UsageException(
                          name()
                              + " has no Java 17 or newer. Install a JDK there, so that 'ssh "
                              + name()
                              + " java -version' finds it."));
    }
    return jdk;
  }

  @Override
  public Optional<CommandOutput> run(List<String> command) {
    try {
      CommandOutput output = ask(Ssh.quoted(Secrets.revealWords(command)));
      return Optional.of(new CommandOutput(output.exitCode(), output.text().strip()));
    } catch (IOException lost) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<String> find(String program) {
    return programs.computeIfAbsent(
        program, any -> firstLine(Ssh.quoted(List.of("command", "-v", program))));
  }

  @Override
  public String nameOf(Path file) {
    return cache + "/" + upload(file).name();
  }

  @Override
  public void supply(Path file) throws IOException {
    Upload upload = upload(file);
    String target = Ssh.quoted(List.of(nameOf(file)));
    if (upload.isFolder()) {
      supplyFolder(upload, target);
    } else if (ask(matches(target, upload)).exitCode() != 0) {
      receive(upload, target, "mv $t " + target);
    }
  }

  private void supplyFolder(Upload folder, String target) throws IOException {
    if (ask("test -d " + target).exitCode() == 0) {
      return;
    }
    String jar =
        jdk()
            .program("jar")
            .orElseThrow(
                () ->
                    new UsageException(
                        name() + " has no full JDK, and so no jar tool. Install one there."));
    Path zip = Files.createTempFile("hellobench", ".zip");
    try {
      folder.zipTo(zip);
      receive(
          Upload.of(zip),
          target,
          "mkdir $t.d && (cd $t.d && "
              + Ssh.quoted(List.of(jar))
              + " xf ../$t) && mv -T $t.d "
              + target);
    } finally {
      Files.delete(zip);
    }
  }

  /** Into the file $t. Nothing gets its final name before its checksum is found right. */
  private void receive(Upload file, String target, String then) throws IOException {
    CommandOutput output =
        ssh.feed(
            "d=$(dirname %s) && mkdir -p \"$d\" && cd \"$d\" && t=part$$ && trap 'rm -rf $t $t.d' EXIT && cat >$t && %s && %s"
                .formatted(target, matches("$t", file), then),
            file.path());
    if (output.exitCode() != 0) {
      throw new IOException(
          cache
              + " on "
              + name()
              + " ("
              + String.join(" ", CommandOutput.lastLines(output.text(), 1))
              + ")");
    }
  }

  private static String matches(String remoteFile, Upload upload) {
    return "sha256sum <" + remoteFile + " | grep -q " + upload.checksum();
  }

  private Upload upload(Path file) {
    return uploads.computeIfAbsent(file, Upload::of);
  }

  @Override
  public void put(Path file) throws IOException {
    String content = Base64.getEncoder().encodeToString(Files.readAllBytes(file));
    if (ask("echo " + content + " | base64 -d >" + quotedName(file)).exitCode() != 0) {
      throw new IOException("cannot write to " + cache + " on " + name());
    }
  }

  @Override
  public void fetch(Path file) throws IOException {
    CommandOutput content = ask("cat %1$s && rm %1$s".formatted(quotedName(file)));
    if (content.exitCode() == 0) {
      Files.writeString(file, content.text());
    }
  }

  private static String quotedName(Path file) {
    return Ssh.quoted(List.of("./" + file.getFileName()));
  }

  @Override
  public List<Long> family(long pid) {
    List<ProcStat> all = ProcStat.parse(answer("cat /proc/[0-9]*/stat"));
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
    return firstLine("readlink /proc/" + pid + "/exe");
  }

  @Override
  public Optional<Duration> cpu(long pid) {
    return ProcStat.parse(answer("cat /proc/" + pid + "/stat")).stream()
        .findFirst()
        .map(process -> Duration.ofMillis(process.own().millis()));
  }

  @Override
  public Duration takeLongestPause() {
    return Duration.ofMillis(
        answer("{ sort -rn pauses && rm pauses; }")
            .lines()
            .filter(line -> line.matches("[0-9]{1,18}"))
            .mapToLong(Long::parseLong)
            .findFirst()
            .orElse(0));
  }

  @Override
  public int timesLost() {
    return timesLost.get();
  }

  private Optional<String> firstLine(String line) {
    return answer(line).lines().findFirst().filter(first -> !first.isBlank());
  }

  @Override
  public synchronized void close() {
    if (shell != null) {
      shell.close();
    }
  }
}
