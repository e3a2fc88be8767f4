package dev.hellobench.measure;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.server.ServerLauncher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where the servers of a lineup run, and write their logs. */
public final class ServerFolders {
  private static final String SHARED = "/"; // No server has this in its name.

  private final Optional<Path> parent;
  private final Map<String, WorkFolder> byServer = new HashMap<>();
  private final Map<String, TrialFolder> latestTrials = new HashMap<>();
  private int made;

  private ServerFolders(Optional<Path> parent) {
    this.parent = parent;
  }

  /** For servers that get only one load: in the folder of their trial. */
  public static ServerFolders ofTheirTrials() {
    return new ServerFolders(Optional.empty());
  }

  /** For servers that outlive a trial: in that folder, which is deleted with the last of them. */
  public static ServerFolders within(Path parent) {
    return new ServerFolders(Optional.of(parent));
  }

  TrialFolder of(Entry entry) throws IOException {
    latestTrials.put(entry.name(), entry.trialFolder());
    return named(entry.name(), entry.trialFolder());
  }

  TrialFolder ofGenerator(Entry first) throws IOException {
    return named(SHARED + "generator", first.trialFolder());
  }

  TrialFolder ofService(String name, Entry first) throws IOException {
    return named(
        SHARED + Services.folderName(name), first.trialFolder().within(Services.folderName(name)));
  }

  private TrialFolder named(String name, TrialFolder ofTrial) throws IOException {
    if (parent.isEmpty()) {
      return ofTrial;
    }
    WorkFolder work = byServer.get(name);
    if (work == null) {
      work =
          new WorkFolder(
              parent.get().resolve(String.format(Locale.ROOT, "process-%04d", ++made)),
              ofTrial.children());
      byServer.put(name, work);
    }
    return work.trialFolder();
  }

  /** The trials have copies of all that is worth keeping, except what a JVM wrote at its end. */
  void keepOnly(Set<String> running) throws IOException {
    for (String name : List.copyOf(byServer.keySet())) {
      if (!running.contains(name) && !(name.startsWith(SHARED) && !running.isEmpty())) {
        WorkFolder work = requireNonNull(byServer.remove(name));
        TrialFolder latest = latestTrials.remove(name);
        try {
          if (latest != null) {
            work.storeIn(latest, ServerLauncher.WORK_FOLDER);
          }
        } finally {
          work.discard();
        }
      }
    }
    parent.ifPresent(folder -> folder.toFile().delete()); // Only if it is empty.
  }
}
