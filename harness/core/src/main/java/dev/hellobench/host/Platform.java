package dev.hellobench.host;

import java.util.List;

/** The families of operating system that the harness tells apart. */
public enum Platform {
  LINUX,
  MACOS,
  WINDOWS,
  OTHER;

  public static Platform current() {
    String name = System.getProperty("os.name", "");
    if (name.startsWith("Linux")) {
      return LINUX;
    }
    if (name.startsWith("Mac")) {
      return MACOS;
    }
    return name.startsWith("Windows") ? WINDOWS : OTHER;
  }

  /** The command that has this system's shell carry out a line. */
  public List<String> shell(String line) {
    return this == WINDOWS ? List.of("cmd", "/c", line) : List.of("sh", "-c", line);
  }

  /** The flags that each JVM of a trial needs on this system. */
  public List<String> jvmFlags() {
    return switch (this) {
      // JDK 17 would lower the limit on open files that it inherits to 10,240.
      case MACOS -> List.of("-XX:-MaxFDLimit");
      // Its log would have the system's code page.
      case WINDOWS -> List.of("-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8");
      case LINUX, OTHER -> List.of();
    };
  }
}
