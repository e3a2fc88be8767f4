package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.TrialFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Points jstat at the file in which a JVM keeps its counters. Given a process id, jstat searches
 * all processes each second to see if that one still lives, which costs more than its sampling
 * does.
 */
final class CounterFile implements AutoCloseable {
  // A link in jstat's folder, as the file's own path would put the user's name into a stored run.
  private static final String LINK = "jvm-counters";

  private final long pid;
  private final Path link;
  private boolean linked;

  CounterFile(long pid, TrialFolder trialFolder) {
    this.pid = pid;
    this.link = trialFolder.folder().resolve(LINK);
    Host host = trialFolder.host();
    Optional<Path> file =
        host.platform() == Platform.LINUX
            ? host.files()
                .directPath("/tmp/hsperfdata_" + System.getProperty("user.name") + "/" + pid)
            : Optional.empty();
    try {
      if (file.filter(Files::isReadable).isPresent()) {
        Files.createSymbolicLink(link, file.get());
        linked = true;
      }
    } catch (IOException noLinksHere) {
      // The process id will do.
    }
  }

  /** What a jstat in the folder may call the JVM, the cheapest first. */
  List<String> namesForJstat() {
    String id = Long.toString(pid);
    return linked ? List.of("file:///proc/self/cwd/" + LINK, id) : List.of(id);
  }

  /** Once jstat has the file open. */
  @Override
  public void close() throws IOException {
    if (linked) {
      Files.delete(link);
    }
  }
}
