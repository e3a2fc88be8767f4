package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Programs;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * Skips a test whose program is missing, and says so. With -Dhellobench.noSkips it fails instead.
 */
public final class Needs {
  /** A variable that Wine sets. */
  public static final String WINE = "WINECONFIGDIR";

  private static final List<Jdk> JDKS = Host.local().jdks().installed();

  private static final List<String> AS_MAPPED_ROOT =
      List.of("unshare", "--map-root-user", "--mount", "--net");

  private Needs() {}

  public static void tool(String name) {
    present(
        LoadTools.named(name).installation().find(Execution.HOME, Host.local()),
        name + " is not installed");
  }

  public static Jdk jdk(int feature) {
    return present(
        JDKS.stream().filter(jdk -> jdk.version().feature() >= feature).findFirst(),
        "no JDK " + feature + " or newer is installed");
  }

  public static Jdk jdk8() {
    return present(
        JDKS.stream().filter(jdk -> jdk.version().feature() == 8).findFirst(),
        "no JDK 8 is installed");
  }

  public static void maven() {
    present(Programs.onPath("mvn"), "mvn is not on the PATH");
  }

  static void git() {
    present(Programs.onPath("git"), "git is not on the PATH");
  }

  public static void baseline(String name) {
    Optional<Message> obstacle =
        new ServerLauncher(
                Execution.HOME, Jdk.current(), List.of(), Optional.empty(), Address.LOOPBACK)
            .obstacle(Catalogue.baselines().get(name));
    present(
        Optional.of(name).filter(any -> obstacle.isEmpty()),
        name + " " + obstacle.map(Message::english).orElse(""));
  }

  public static TestNetwork lab() throws IOException {
    present(
        Optional.of(true).filter(any -> TestNetwork.isPossible()),
        "there is no sshd, or no right to make network namespaces");
    return new TestNetwork();
  }

  /** The command, with mounts and a network of its own that the line of sh sets up. */
  public static ProcessBuilder namespaces(String setUp, ProcessBuilder command) {
    List<String> unshare =
        present(
            Stream.of(AS_MAPPED_ROOT, bySudo(command)).filter(Needs::makesNamespaces).findFirst(),
            "there is no right to make namespaces");
    command.command().addAll(0, List.of("sh", "-ec", "ip link set lo up; " + setUp, "sh"));
    command.command().addAll(0, unshare);
    return command;
  }

  /** Ubuntu 24.04 lets only root make namespaces. Its files must be ours again, to be deleted. */
  private static List<String> bySudo(ProcessBuilder command) {
    String script = "unshare --mount --net \"$@\"; code=$?; chown -R $SUDO_UID \"$0\"; exit $code";
    return List.of(
        "sudo",
        "-n",
        "--preserve-env",
        "env",
        "PATH=" + command.environment().get("PATH"),
        "sh",
        "-c",
        script,
        command.directory().toString());
  }

  private static boolean makesNamespaces(List<String> words) {
    return Host.local()
        .outputOf(
            Stream.concat(words.stream(), Stream.of("ip", "link", "set", "lo", "up")).toList())
        .isPresent();
  }

  public static Browser browser() {
    return present(
        Browser.start(), "no Chromium or Chrome with a chromedriver of its version is installed");
  }

  private static <T> T present(Optional<T> found, String otherwise) {
    if (found.isEmpty()) {
      assertThat(Boolean.getBoolean("hellobench.noSkips"))
          .as("%s, and this build allows no skips", otherwise)
          .isFalse();
      System.out.println("Test skipped: " + otherwise);
      Assumptions.abort(otherwise);
    }
    return found.get();
  }
}
