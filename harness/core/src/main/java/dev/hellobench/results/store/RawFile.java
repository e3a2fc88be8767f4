package dev.hellobench.results.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a file in a trial's folder. Of a long one, only the two ends are kept.
 *
 * @param bytesLeftOut those between the start and the end
 */
public record RawFile(String name, String start, long bytesLeftOut, String end) {
  private static final String COMMANDS = "commands.txt";
  private static final int BYTES_AT_EACH_END = 4000;
  private static final Set<String> LEFT_IN_THE_FOLDER =
      Set.of("result.json", "warmup.txt", "jstat-compiler.txt");
  // Not whatever an editor or a file manager has left there, or the page would depend on it.
  private static final Pattern OURS = Pattern.compile("[^.].*\\.(txt|err|log|jtl|jmx|properties)");

  /**
   * A trial's commands, and then its raw output, short enough to go into a page with a thousand
   * others. Links are not followed, as a folder from elsewhere could point anywhere.
   */
  public static List<RawFile> allIn(Path folder) throws IOException {
    List<RawFile> files = new ArrayList<>();
    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> found = Files.find(folder, 2, (file, its) -> its.isRegularFile())) {
        for (Path file : found.filter(RawFile::isShown).toList()) {
          files.add(read(folder.relativize(file).toString().replace('\\', '/'), file));
        }
      }
    }
    files.sort(
        Comparator.comparing((RawFile file) -> !file.name().equals(COMMANDS))
            .thenComparing(file -> file.name().contains("/"))
            .thenComparing(RawFile::name));
    return files;
  }

  private static boolean isShown(Path file) {
    String name = file.getFileName().toString();
    return OURS.matcher(name).matches() && !LEFT_IN_THE_FOLDER.contains(name);
  }

  private static RawFile read(String name, Path file) throws IOException {
    long leftOut = Files.size(file) - 2 * BYTES_AT_EACH_END;
    if (leftOut <= 0 || name.endsWith(COMMANDS)) {
      return new RawFile(name, new String(Files.readAllBytes(file), UTF_8), 0, "");
    }
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
      in.skipNBytes(leftOut);
      return new RawFile(name, start, leftOut, new String(in.readAllBytes(), UTF_8));
    }
  }
}
