package dev.hellobench.gate.store;

import dev.hellobench.results.store.OutFolder;
import dev.hellobench.results.store.StoredFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A gate on disk: {@code gate.json}, its reports, and the raw output of builds and pairs. */
public record GateFolder(Path path) {
  public static final String RECORD = OutFolder.GATE_RECORD;

  private static final String STACKS = "stacks.json";

  public static boolean isAt(Path path) {
    return Files.isRegularFile(path.resolve(RECORD));
  }

  /** What is already there is never overwritten. */
  public static GateFolder create(Path path) {
    OutFolder.requireFreeForGate(path);
    OutFolder.create(path);
    return new GateFolder(path);
  }

  public void write(String name, String content) throws IOException {
    new StoredFiles(path).write(name, content);
  }

  public GateRun read() throws IOException {
    StoredFiles files = new StoredFiles(path);
    files.requireFormat(GateRun.FORMAT, RECORD);
    return files.read(RECORD, GateRun.class);
  }

  /** {@code profileFolder} is one of those under profiles/. */
  public void save(String profileFolder, PairStacks stacks) throws IOException {
    new StoredFiles(path).keep(profileFolder + "/" + STACKS, stacks);
  }

  /**
   * By the folders of their profiles. Someone may have kept only gate.json, so any can be missing.
   */
  public Map<String, PairStacks> stacks() throws IOException {
    StoredFiles files = new StoredFiles(path);
    Map<String, PairStacks> stacks = new HashMap<>();
    for (String folder : files.foldersWith("profiles", STACKS)) {
      stacks.put(folder, files.read(folder + "/" + STACKS, PairStacks.class));
    }
    return stacks;
  }
}
