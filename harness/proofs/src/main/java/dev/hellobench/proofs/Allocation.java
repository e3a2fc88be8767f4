package dev.hellobench.proofs;

import com.sun.tools.attach.VirtualMachine;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Preparation;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.server.RunningServer;
import java.util.List;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;

/** Reads what a warm server allocates per request from its JVM's per-thread counters. */
final class Allocation {
  // The sum over all threads. It includes those that have ended, and the one that answers us.
  private static final String COUNTER = "TotalThreadAllocatedBytes";

  private Allocation() {}

  static Reading of(TrialSetup setup, TrialFolder trialFolder) throws Exception {
    try (LoadDriver driver = setup.startDriver(setup.tool(), trialFolder);
        RunningServer server = setup.launcher().start(setup.server(), trialFolder);
        JMXConnector jmx = connect(server)) {
      WarmUp warmUp = new Preparation(setup, server, driver, trialFolder).carryOut();
      long before = allocatedBytes(jmx);
      driver.run("Measure", setup.load(server.address()), trialFolder, "load");
      long bytes = allocatedBytes(jmx) - before;
      LoadResult load = driver.read(trialFolder, "load");
      return Reading.of((double) bytes / load.ok(), List.of(load), warmUp);
    }
  }

  @SuppressWarnings("BanJNDI") // The address is that of a local server that we have started.
  private static JMXConnector connect(RunningServer server) throws Exception {
    VirtualMachine jvm = VirtualMachine.attach(Long.toString(server.handle().pid()));
    try {
      JMXConnector jmx =
          JMXConnectorFactory.connect(new JMXServiceURL(jvm.startLocalManagementAgent()));
      allocatedBytes(jmx); // The first call loads classes.
      return jmx;
    } finally {
      jvm.detach();
    }
  }

  private static long allocatedBytes(JMXConnector jmx) throws Exception {
    return (Long)
        jmx.getMBeanServerConnection()
            .getAttribute(new ObjectName("java.lang:type=Threading"), COUNTER);
  }
}
