package dev.hellobench.proofs;

import com.sun.tools.attach.VirtualMachine;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.WarmServers;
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
    return WarmServers.with(List.of(setup), trialFolder, 0, Allocation::of);
  }

  private static Reading of(WarmServers servers) throws Exception {
    Participant participant = servers.all().get(0);
    try (JMXConnector jmx = connect(participant.server())) {
      // The agent's classes send some compiled code back to the interpreter, which allocates more.
      servers.unwatched(participant);
      long before = allocatedBytes(jmx);
      LoadResult load = servers.unwatched(participant);
      long bytes = allocatedBytes(jmx) - before;
      return Reading.of((double) bytes / load.ok(), List.of(load), participant.warmUp());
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
