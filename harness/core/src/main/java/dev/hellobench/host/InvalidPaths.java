package dev.hellobench.host;

import dev.hellobench.text.Message;
import java.nio.file.InvalidPathException;

/** Explains why this system refuses a path. */
public final class InvalidPaths {
  private InvalidPaths() {}

  public static Message reason(InvalidPathException refused) {
    return Platform.current() == Platform.WINDOWS
        ? Message.of(
            "'{0}' is not a valid path. Windows allows none of {1} in a name, and no space at its"
                + " end.",
            refused.getInput(), "< > : \" | ? *")
        : Message.of(
            "'{0}' is not a valid path on this system. Check its characters.", refused.getInput());
  }
}
