package dev.hellobench.store;

import dev.hellobench.model.GateRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A gate on disk: {@code gate.json}, its reports, and the raw output of builds and pairs. */
public record GateFolder(Path path) {
  public static final String RECORD = "gate.json";

  public static boolean isAt(Path path) {
    return Files.isRegularFile(path.resolve(RECORD));
  }

  /** What is already there is never overwritten. */
  public static GateFolder create(Path path) {
    RunFolder.claim(path);
    return new GateFolder(path);
  }

  public void write(String name, String content) throws IOException {
    RunFolder.writeWhole(path.resolve(name), content);
  }

  public GateRun read() throws IOException {
    RunFolder.requireFormatUpTo(GateRun.FORMAT, path, RECORD);
    return RunFolder.read(path.resolve(RECORD), GateRun.class);
  }
}
