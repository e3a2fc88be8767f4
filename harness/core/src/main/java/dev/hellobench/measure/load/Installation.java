package dev.hellobench.measure.load;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** How a load tool's program is found and started. */
public interface Installation {
  /**
   * The program for a load from that host: one that the host has, or a file of ours.
   *
   * @param home the hellobench folder
   */
  Optional<Path> find(Path home, Host host);

  Message howToInstall(Platform platform);

  Optional<Message> version(Path program, Host host);

  /** Copies the files of ours that it needs to that host. */
  default void upload(Path program, Host host) throws IOException {}

  /** The words of a command before its arguments. */
  default List<String> launch(Path program, Host host) {
    return List.of(program.toString());
  }

  /**
   * A program that the user installs, and that is found on the PATH.
   *
   * @param names those under which it may be installed, the usual one first
   * @param versionOf asks the program for its version
   */
  record OnPath(
      List<String> names,
      Function<Platform, Message> advice,
      BiFunction<Path, Host, Optional<String>> versionOf)
      implements Installation {
    @Override
    public Optional<Path> find(Path home, Host host) {
      return names.stream().flatMap(name -> host.files().program(name).stream()).findFirst();
    }

    @Override
    public Message howToInstall(Platform platform) {
      return advice.apply(platform);
    }

    @Override
    public Optional<Message> version(Path program, Host host) {
      return versionOf.apply(program, host).map(Message::verbatim);
    }
  }
}
