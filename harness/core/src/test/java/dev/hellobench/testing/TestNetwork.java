package dev.hellobench.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.CommandOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Machines on a network of their own: a desk for the harness, and hosts that each run a real sshd.
 * Each host is a network namespace with its own processes and /tmp, and cannot see the checkout.
 */
public final class TestNetwork implements AutoCloseable {
  public static final String SERVER_ADDRESS = "10.77.0.2";

  private static final List<String> HOSTS = List.of("server", "load1", "load2");
  private static final String DESK = "desk";
  private static final String USER = System.getProperty("user.name");
  private static final boolean IS_ROOT = USER.equals("root");

  private final String prefix = "hb" + Long.toHexString(System.nanoTime()) + "-";
  // Not under /tmp, which each host has for itself.
  private final Path folder = Files.createTempDirectory(Path.of("/var/tmp"), "hellobench lab");
  private final List<String> namespaces = new ArrayList<>();
  private final List<Execution> daemons = new ArrayList<>();

  public TestNetwork() throws IOException {
    try {
      build();
    } catch (IOException | RuntimeException | AssertionError e) {
      close();
      throw e;
    }
  }

  public static boolean isPossible() {
    return Platform.current() == Platform.LINUX
        && CommandOutput.of(
                asRoot(
                    "sh",
                    "-c",
                    "test -x /usr/sbin/sshd && ip -V && unshare --net --pid --fork true"))
            .filter(output -> output.exitCode() == 0)
            .isPresent();
  }

  private void build() throws IOException {
    for (String key : List.of("host", "user")) {
      assertThat(
              CommandOutput.ofSuccess(
                  "ssh-keygen",
                  "-q",
                  "-t",
                  "ed25519",
                  "-N",
                  "",
                  "-f",
                  folder.resolve(key).toString()))
          .isPresent();
    }
    Files.writeString(
        folder.resolve("known"), "10.77.0.* " + Files.readString(folder.resolve("host.pub")));
    StringBuilder config = new StringBuilder();
    namespace(DESK);
    root(
        "ip -n %1$s link add name hub type bridge; ip -n %1$s addr add 10.77.0.1/24 dev hub; ip -n %1$s link set hub up"
            .formatted(prefix + DESK));
    for (String host : HOSTS) {
      String address = "10.77.0." + (HOSTS.indexOf(host) + 2);
      namespace(host);
      root(
          ("ip -n %1$s link add name %3$s type veth peer name eth0 netns %2$s; ip -n %1$s link set"
                  + " %3$s master hub up; ip -n %2$s addr add %4$s/24 dev eth0; ip -n %2$s link set"
                  + " eth0 up")
              .formatted(prefix + DESK, prefix + host, host, address));
      startSshd(host);
      config.append("Host %s\n  HostName %s\n".formatted(host, address));
    }
    // The same machine, under a name for which no host key is known.
    config.append("Host stranger\n  HostName " + SERVER_ADDRESS + "\n  HostKeyAlias stranger\n");
    config.append(
        "Host *\n  IdentityFile \"%1$s/user\"\n  IdentitiesOnly yes\n  UserKnownHostsFile \"%1$s/known\"\n  KexAlgorithms curve25519-sha256\n"
            .formatted(folder));
    Files.writeString(folder.resolve("ssh_config"), config);
    for (Execution sshd : daemons) {
      await()
          .atMost(Execution.PATIENCE)
          .until(() -> sshd.err().contains("listening") || !sshd.handle().isAlive());
      assertThat(sshd.err()).contains("listening");
    }
  }

  private void namespace(String name) {
    root("ip netns add " + prefix + name);
    namespaces.add(prefix + name);
    root("ip -n " + prefix + name + " link set lo up");
  }

  private void startSshd(String host) throws IOException {
    Path config =
        Files.writeString(
            folder.resolve(host + ".conf"),
            """
            HostKey "%1$s/host"
            AuthorizedKeysFile "%1$s/user.pub"
            StrictModes no
            PasswordAuthentication no
            PidFile none
            SetEnv "HOME=%2$s" "JAVA_HOME=%3$s"
            """
                .formatted(
                    folder, Files.createDirectory(folder.resolve(host)), Jdk.current().home()));
    String script =
        "for folder in /tmp /run \"$1\"; do [ ! -d \"$folder\" ] || mount -t tmpfs none"
            + " \"$folder\"; done; mkdir /run/sshd; /usr/sbin/sshd -D -e -f \"$2\"";
    daemons.add(
        new Execution(
            new ProcessBuilder(
                    asRoot(
                        "ip",
                        "netns",
                        "exec",
                        prefix + host,
                        "unshare",
                        "--pid",
                        "--kill-child",
                        "--mount-proc",
                        "sh",
                        "-c",
                        script,
                        "sh",
                        Execution.HOME.toString(),
                        config.toString()))
                .directory(folder.toFile())));
  }

  /** The harness's command, run at the desk, as this user, with the lab's SSH configuration. */
  public ProcessBuilder atTheDesk(ProcessBuilder hellobench) {
    List<String> command = asRoot("ip", "netns", "exec", prefix + DESK);
    if (!IS_ROOT) {
      command.addAll(
          List.of(
              "runuser",
              "-u",
              USER,
              "--",
              "env",
              "HELLOBENCH_LANG=en",
              "HELLOBENCH_LOCK=" + folder.resolve("lock-" + System.nanoTime())));
    }
    command.addAll(hellobench.command());
    command.addAll(List.of("--ssh-config", folder.resolve("ssh_config").toString()));
    return hellobench.command(command);
  }

  /** False if the kernel has no netem. */
  public boolean delay(String host, Duration each) {
    return CommandOutput.of(
            asRoot(
                "tc",
                "-n",
                prefix + host,
                "qdisc",
                "add",
                "dev",
                "eth0",
                "root",
                "netem",
                "delay",
                each.toMillis() + "ms"))
        .filter(output -> output.exitCode() == 0)
        .isPresent();
  }

  /** From then on its packets vanish, and no connection is told. */
  public void pullCable(String host) {
    root("ip -n " + prefix + DESK + " link set " + host + " nomaster");
  }

  /** As when a virtual machine is paused. */
  public void stopFor(String host, Duration time) {
    String ids = programsOn(host).stream().map(process -> " " + process.pid()).collect(joining());
    root(
        "set +e; kill -s STOP"
            + ids
            + "; sleep "
            + time.toMillis() / 1e3
            + "; kill -s CONT"
            + ids
            + "; true");
  }

  /** What runs there, apart from the host's own sshd, whose sessions may linger. */
  public List<ProcessHandle> programsOn(String host) {
    return pidsIn(prefix + host).stream()
        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
        .filter(
            process ->
                process.info().commandLine().filter(line -> !line.contains("sshd")).isPresent())
        .toList();
  }

  public boolean runs(String host, String part) {
    return programsOn(host).stream()
        .anyMatch(process -> process.info().commandLine().orElse("").contains(part));
  }

  /** As ss lists them: the local address of each listening socket. */
  public List<String> listenersOn(String host) {
    return root("ss -N " + prefix + host + " -Hltn")
        .lines()
        .map(line -> line.split("\\s+")[3])
        .toList();
  }

  /** Where that host keeps what it was sent. */
  public Path cacheOf(String host) {
    return folder.resolve(host).resolve(".cache/hellobench");
  }

  private static List<String> pidsIn(String namespace) {
    return root("ip netns pids " + namespace)
        .lines()
        .filter(line -> line.matches("[0-9]+"))
        .toList();
  }

  private static String root(String script) {
    CommandOutput output = CommandOutput.of(asRoot("sh", "-ec", script)).orElseThrow();
    assertThat(output.exitCode()).as("%s: %s", script, output.text()).isZero();
    return output.text();
  }

  private static List<String> asRoot(String... command) {
    List<String> words = new ArrayList<>(IS_ROOT ? List.of() : List.of("sudo", "-n"));
    words.addAll(List.of(command));
    return words;
  }

  @Override
  public void close() {
    for (String namespace : namespaces) {
      pidsIn(namespace).forEach(pid -> CommandOutput.of(asRoot("sh", "-c", "kill -s KILL " + pid)));
      root("ip netns delete " + namespace);
    }
    daemons.forEach(Execution::close);
    CommandOutput.of(List.of("rm", "-rf", folder.toString()));
  }
}
