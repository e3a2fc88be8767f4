package dev.hellobench.gate;

import dev.hellobench.model.Side;
import dev.hellobench.model.Sides;
import dev.hellobench.process.Children;
import dev.hellobench.process.WorkFolder;
import dev.hellobench.server.ServerJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The builds of both sides. If both name the same commit, it is built once. */
record Builds(Sides<Build> sides, Path folder, Children children) implements AutoCloseable {
  static Builds of(GateRequest request, Path folder, Children children) {
    Sides<Build> named =
        Sides.each(side -> Build.named(request.sides().of(side).given(), side, request.recipe()));
    boolean same =
        named.both().allMatch(Build::needsBuilding) && !named.map(Build::commit).differ();
    return new Builds(
        same ? new Sides<>(named.baseline(), named.baseline()) : named, folder, children);
  }

  void fetch() throws IOException, Mishap {
    for (Side side : toBuild()) {
      try (WorkFolder work = folderOf(side)) {
        sides.of(side).fetch(work.bench());
      }
    }
  }

  /** Builds what needs it, and makes sure of every jar before any time is spent on load. */
  void make(List<String> servers, Consumer<Side> onBuilding) throws IOException, Mishap {
    for (Side side : servers.isEmpty() ? List.<Side>of() : toBuild()) {
      onBuilding.accept(side);
      try (WorkFolder work = folderOf(side)) {
        sides.of(side).make(servers, work.bench());
      }
    }
    for (String server : servers) {
      jars(server);
    }
  }

  Sides<ServerJar> jars(String server) throws IOException {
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
