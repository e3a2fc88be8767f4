package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A git repository of a test's own, which knows nothing of the user's git settings. */
public record Repository(Path folder) {
  public static Repository create(Path folder) throws IOException {
    Needs.git();
    Repository repository = new Repository(Files.createDirectories(folder));
    repository.git("init", "--quiet", "--initial-branch=main");
    return repository;
  }

  /** Writes the file, and returns the new commit. */
  public String commit(String file, String content) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), content);
    git("add", "--all");
    git(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "commit",
        "--quiet",
        "-m",
        "Change");
    return git("rev-parse", "HEAD");
  }

  public String git(String... args) throws IOException {
    ProcessBuilder builder = command("git", args);
    builder.environment().put("GIT_CONFIG_GLOBAL", folder.resolve("no-such-file").toString());
    Execution.Ended ended = Execution.run(builder);
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    return ended.out().strip();
  }

  public ProcessBuilder command(String program, String... args) {
    return isolated(
        new ProcessBuilder(
                Stream.concat(Stream.of(program), Stream.of(args)).toArray(String[]::new))
            .directory(folder.toFile()));
  }

  /** Away from the repository and the CI job that the tests themselves run in. */
  public static ProcessBuilder isolated(ProcessBuilder builder) {
    builder.environment().keySet().removeIf(name -> name.matches("GIT_.*|GITHUB_.*"));
    return builder;
  }
}
