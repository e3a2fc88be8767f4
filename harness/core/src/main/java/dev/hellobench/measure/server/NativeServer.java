package dev.hellobench.measure.server;

import dev.hellobench.host.Programs;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A baseline that is no Java program. */
sealed interface NativeServer permits Floor, Nginx {
  /** Empty for a server that runs in a JVM. */
  static Optional<NativeServer> of(ServerModel model, Path home) {
    return model
        .baseline()
        .flatMap(
            kind ->
                switch (kind) {
                  case FLOOR -> Optional.of(new Floor(home));
                  case NGINX -> Optional.of(new Nginx(home));
                  case JAR -> Optional.empty();
                });
  }

  /** The command, such that the kernel ends its process if the harness is killed. */
  static List<String> endingWithUs(String... command) {
    Stream<String> prefix =
        Programs.onPath("setpriv").stream()
            .flatMap(setpriv -> Stream.of(setpriv.toString(), "--pdeathsig", "KILL"));
    return Stream.concat(prefix, Stream.of(command)).toList();
  }

  /** What this Linux machine lacks for it: a sentence that follows its name. */
  Optional<Message> obstacle();

  /** Makes what it needs in order to start. */
  default void build() {}

  default Optional<String> version() {
    return Optional.empty();
  }

  List<String> command(int port);

  RunningServer start(int port, TrialFolder trialFolder) throws IOException, TrialFailure;
}
