package dev.hellobench.model;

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
}
