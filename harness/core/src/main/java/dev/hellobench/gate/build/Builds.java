package dev.hellobench.gate.build;

import dev.hellobench.gate.GateException;
import dev.hellobench.gate.GateRequest;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.UsageException;
import java.io.File;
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
        Sides.each(side -> named(request.sides().of(side).given(), side, request.buildSettings()));
    boolean same =
        named.both().allMatch(Worktree.class::isInstance) && !named.map(Build::commit).differ();
    return new Builds(
        same ? new Sides<>(named.baseline(), named.baseline()) : named, folder, children);
  }

  /** Checks out the git refs. Call this before asking a build for its servers. */
  public void fetch() throws IOException, GateException {
    for (Side side : toBuild()) {
      try (WorkFolder work = folderOf(side)) {
        worktree(side).fetch(work.trialFolder());
      }
    }
  }

  /** Builds what needs it, and makes sure of every jar before any time is spent on load. */
  public void make(List<String> servers, Consumer<Side> onBuilding)
      throws IOException, GateException {
    for (Side side : servers.isEmpty() ? List.<Side>of() : toBuild()) {
      onBuilding.accept(side);
      try (WorkFolder work = folderOf(side)) {
        worktree(side).make(servers, work.trialFolder());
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
        .filter(side -> sides.of(side) instanceof Worktree)
        .filter(side -> side == Side.BASELINE || sides.differ())
        .toList();
  }

  private Worktree worktree(Side side) {
    return (Worktree) sides.of(side);
  }

  /** The argument names a file, a folder, or else a git ref. This changes no files. */
  private static Build named(String given, Side side, BuildSettings buildSettings) {
    File file = new File(given);
    if (file.isFile()) {
      return SingleJar.runnable(file.toPath());
    }
    if (file.isDirectory()) {
      return new Checkout(file.toPath(), buildSettings.artifact());
    }
    return Worktree.of(given, buildSettings)
        .orElseThrow(
            () ->
                new UsageException(
                    "--{0}: '{1}' is not a jar, a folder, or a git ref of this repository. Check"
                        + " the spelling. A shallow clone may need 'git fetch' first.",
                    side.label(), given));
  }

  private WorkFolder folderOf(Side side) throws IOException {
    return new WorkFolder(folder.resolve(side.label()), children);
  }

  @Override
  public void close() {
    toBuild().forEach(side -> worktree(side).remove());
  }
}
