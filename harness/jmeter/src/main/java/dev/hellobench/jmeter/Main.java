package dev.hellobench.jmeter;

import dev.hellobench.common.launch.ExitWithPid;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.rmi.server.RMISocketFactory;
import java.security.GeneralSecurityException;
import java.util.Collections;
import java.util.List;
import org.apache.jmeter.NewDriver;

/** Starts the Apache JMeter that the build installs next to this jar. It takes JMeter's options. */
public final class Main {
  private static final int WRONG_USAGE = 2;
  private static final List<String> WITHOUT_WINDOW =
      List.of("-n", "--nongui", "-v", "--version", "-?", "--?");

  private Main() {}

  public static void main(String[] args)
      throws URISyntaxException, IOException, GeneralSecurityException {
    String tunnelKey = System.getProperty("hellobench.tunnel.key");
    if (tunnelKey != null) {
      RMISocketFactory.setSocketFactory(new TunnelSockets(Path.of(tunnelKey)));
    } else if (Collections.disjoint(List.of(args), WITHOUT_WINDOW)) {
      System.err.println(
          "This JMeter has no window. Run a plan with: -n -t plan.jmx -l samples.jtl. To look at a"
              + " plan, open it in a full installation of JMeter.");
      System.exit(WRONG_USAGE);
    }
    String harness = System.getenv("HELLOBENCH_EXIT_WITH_PID");
    if (harness != null) {
      ExitWithPid.watch(Long.parseLong(harness));
    }
    // JMeter finds its installation from the class path, and expects it to be bin/ApacheJMeter.jar.
    Path launcher =
        Path.of(NewDriver.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    System.setProperty("java.class.path", launcher.toString());
    // Otherwise JMeter would create a folder for its preferences in the user's home.
    System.setProperty("java.util.prefs.userRoot", launcher.resolveSibling("prefs").toString());
    NewDriver.main(args);
  }
}
