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
  private static final List<Jdk> JDKS = Host.local().jdks().installed();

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
    List<String> unshare = List.of("unshare", "--map-root-user", "--mount", "--net", "sh", "-ec");
    present(
        Host.local()
            .outputOf(Stream.concat(unshare.stream(), Stream.of("ip link set lo up")).toList()),
        "there is no right to make namespaces");
    command.command().addAll(0, List.of("ip link set lo up; " + setUp, "sh"));
    command.command().addAll(0, unshare);
    return command;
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
