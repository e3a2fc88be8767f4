package dev.hellobench.gate.build;

import dev.hellobench.gate.GateException;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A commit of the repository that we were started in, built in a temporary worktree. */
final class Worktree implements Build {
  private static final int SHORT_ID = 12;
  private static final String LOG = "build.log";

  private final String ref;
  private final String commit;
  private final BuildSettings buildSettings;
  private Optional<Path> temporary = Optional.empty();

  private Worktree(String ref, String commit, BuildSettings buildSettings) {
    this.ref = ref;
    this.commit = commit;
    this.buildSettings = buildSettings;
  }

  static Optional<Build> of(String ref, BuildSettings buildSettings) {
    if (ref.startsWith("-")) {
      return Optional.empty(); // git would take it for an option.
    }
    return CommandOutput.ofSuccess("git", "rev-parse", "--verify", "--quiet", ref + "^{commit}")
        // A warning may come first.
        .flatMap(printed -> CommandOutput.lastLines(printed, 1).stream().findAny())
        .filter(id -> id.matches("\\p{XDigit}{40,}"))
        .map(id -> new Worktree(ref, id, buildSettings));
  }

  @Override
  public Optional<String> commit() {
    return Optional.of(commit.substring(0, SHORT_ID));
  }

  void fetch(TrialFolder trialFolder) throws IOException, GateException {
    temporary = Optional.of(Files.createTempDirectory("hellobench-gate-"));
    String folder = checkout().folder().toString();
    // The user's hooks are meant for the user's working tree, so git is pointed at none.
    String noHooks = "core.hooksPath=" + checkout().folder().resolve(".git");
    run(
        "Check out the commit",
        new ProcessBuilder("git", "-c", noHooks, "worktree", "add", "--detach", folder, commit),
        trialFolder);
  }

  @Override
  public Optional<String> soleServer() {
    return checkout().soleServer();
  }

  @Override
  public List<String> servers() throws IOException {
    return checkout().servers();
  }

  void make(List<String> servers, TrialFolder trialFolder) throws IOException, GateException {
    run(
        "Build it there",
        new ProcessBuilder(buildSettings.words(servers)).directory(checkout().folder().toFile()),
        trialFolder);
  }

  /** The server runs in the worktree, so that it cannot change the user's files. */
  @Override
  public ServerJar jar(String server) throws IOException {
    return new ServerJar(checkout().jar(server).file(), temporary);
  }

  private Checkout checkout() {
    return new Checkout(temporary.orElseThrow(), buildSettings.artifact());
  }

  private void run(String purpose, ProcessBuilder builder, TrialFolder trialFolder)
      throws IOException, GateException {
    Path log = trialFolder.folder().resolve(LOG);
    // Set when we run from a git hook. It names the user's index, which git would overwrite.
    builder.environment().remove("GIT_INDEX_FILE");
    builder
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    try (ChildProcess child = trialFolder.start(purpose, builder)) {
      int exitCode = child.awaitExit();
      if (exitCode != 0) {
        throw new GateException(
            GateProblem.Kind.ERROR,
            Message.of(
                "building {0} ended with exit code {1}. Its output is in {2}.",
                ref, exitCode, trialFolder.stored(LOG)),
            log);
      }
    }
  }

  void remove() {
    if (temporary.isPresent()) {
      File folder = temporary.get().toFile();
      // The second --force removes a worktree that an interruption left locked.
      CommandOutput.of(
          List.of("git", "worktree", "remove", "--force", "--force", folder.getPath()));
      folder.delete();
    }
  }
}
