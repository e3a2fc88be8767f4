package dev.hellobench.gate.store;

import dev.hellobench.results.store.OutFolder;
import dev.hellobench.results.store.StoredFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A gate on disk: {@code gate.json}, its reports, and the raw output of builds and pairs. */
public record GateFolder(Path path) {
  public static final String RECORD = OutFolder.GATE_RECORD;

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
}
