package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.TrialFolder;
import java.nio.file.Path;
import java.util.List;

/** JDK 8 can begin its GC log only when it starts. A newer JVM is asked for one while it runs. */
public final class GcLogFile {
  private static final String NAME = "gc-since-start.log";

  private GcLogFile() {}

  public static Path in(TrialFolder serverFolder) {
    return serverFolder.folder().resolve(NAME).toAbsolutePath();
  }

  static List<String> flagsAtStart(Jdk jdk, TrialFolder serverFolder) {
    return jdk.hasUnifiedLogging() || !jdk.host().equals(Host.local())
        ? List.of()
        : List.of("-Xloggc:" + in(serverFolder), "-XX:+PrintGCDetails");
  }
}
