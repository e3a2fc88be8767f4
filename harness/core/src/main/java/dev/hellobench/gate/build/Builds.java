package dev.hellobench.gate.build;

import dev.hellobench.gate.GateException;
import dev.hellobench.gate.GateRequest;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The builds of both sides. If both name the same commit, it is built once. */
public record Builds(Sides<Build> sides, Path folder, ChildProcesses children)
    implements AutoCloseable {
  public static Builds of(GateRequest request, Path folder, ChildProcesses children) {
    Sides<Build> named =
        Sides.each(
            side -> Build.named(request.sides().of(side).given(), side, request.buildSettings()));
    boolean same =
        named.both().allMatch(Build::needsBuilding) && !named.map(Build::commit).differ();
    return new Builds(
        same ? new Sides<>(named.baseline(), named.baseline()) : named, folder, children);
  }

  public void fetch() throws IOException, GateException {
    for (Side side : toBuild()) {
      try (WorkFolder work = folderOf(side)) {
        sides.of(side).fetch(work.trialFolder());
      }
    }
  }

  /** Builds what needs it, and makes sure of every jar before any time is spent on load. */
  public void make(List<String> servers, Consumer<Side> onBuilding)
      throws IOException, GateException {
    for (Side side : servers.isEmpty() ? List.<Side>of() : toBuild()) {
      onBuilding.accept(side);
      try (WorkFolder work = folderOf(side)) {
        sides.of(side).make(servers, work.trialFolder());
      }
    }
    for (String server : servers) {
      jars(server);
    }
  }

  public Sides<ServerJar> jars(String server) throws IOException {
    return new Sides<>(sides.baseline().jar(server), sides.candidate().jar(server));
  }

  private List<Side> toBuild() {
    return Stream.of(Side.values())
        .filter(side -> sides.of(side).needsBuilding())
        .filter(side -> side == Side.BASELINE || sides.differ())
        .toList();
  }

  private WorkFolder folderOf(Side side) throws IOException {
    return new WorkFolder(folder.resolve(side.label()), children);
  }

  @Override
  public void close() {
    toBuild().forEach(side -> sides.of(side).close());
  }
}
