package dev.hellobench.run;

import dev.hellobench.command.Home;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.host.Host;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where and on what a plan is carried out. */
final class SetupOptions {
  @Mixin private final JvmOptions jvm = new JvmOptions();
  @Mixin private final HostOptions hostOptions = new HostOptions();

  @Option(
      names = "--profile",
      description = "Add a flame graph for each server, from one more trial of it.")
  private boolean profile;

  @Option(names = "--no-pin", description = "Let server and load tool share all cores.")
  private boolean noPin;

  @Option(names = "--insecure", description = "Accept any certificate, such as a self-signed one.")
  private boolean insecure;

  List<String> jvmArgs() {
    return jvm.args();
  }

  boolean profiles() {
    return profile;
  }

  Hosts connect() throws IOException {
    return hostOptions.connect();
  }

  /** With stand-ins for the tools and JDKs that are missing. */
  RunSetup fitting(Plan asked, Hosts hosts) {
    JdkChoice jdks = JdkChoice.of(asked, jvm.jdk(hosts.server()));
    return runSetup(
        jdks.applyTo(new ToolChoice(Home.find(), hosts.loaders()).applyTo(asked)), jdks, hosts);
  }

  /** For a plan that is settled. */
  RunSetup exactly(Plan plan, Hosts hosts) {
    return runSetup(plan, JdkChoice.of(plan, jvm.jdk(hosts.server())), hosts);
  }

  private RunSetup runSetup(Plan plan, JdkChoice jdks, Hosts hosts) {
    // The harness reads the recording from the server's disk.
    if (profile && !hosts.server().equals(Host.local())) {
      throw new UsageException(
          "--profile needs the servers on this machine. Run hellobench on theirs, with"
              + " --load-host.");
    }
    boolean pins =
        !noPin
            && hosts.areThisMachine()
            && plan.servers().stream().anyMatch(server -> server.url().isEmpty());
    return RunSetup.assemble(
        plan,
        new ServerLauncher(
            Home.find().path(),
            jdks.own(),
            plan.jvmArgs(),
            pins ? Cores.split() : Optional.empty(),
            hosts.addressFor(plan)),
        jdks.usedBy(plan),
        hosts.loaders(),
        insecure);
  }
}
