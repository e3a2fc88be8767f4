package dev.hellobench.cli;

import dev.hellobench.secret.HomeFolder;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** A console stream that shows the home folder as ~, as its text gets pasted into homework. */
final class HomeAsTilde extends PrintStream {
  private final PrintStream console;

  private HomeAsTilde(PrintStream console) {
    super(console, /* autoFlush= */ true);
    this.console = console;
  }

  static void install() {
    System.setOut(new HomeAsTilde(System.out));
    System.setErr(new HomeAsTilde(System.err));
  }

  // The console's own stream knows its encoding.
  @Override
  public void print(@Nullable String text) {
    console.print(HomeFolder.shorten(String.valueOf(text)));
  }
}
