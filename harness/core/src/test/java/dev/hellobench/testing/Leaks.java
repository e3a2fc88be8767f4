package dev.hellobench.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a marked secret as a curious reader would: plain, and after decoding. */
public final class Leaks {
  private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/_-]{8,}");

  private Leaks() {}

  /** The files that hold it in their name or their content. */
  public static List<String> in(Path folder, String mark) throws IOException {
    List<String> leaking = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        String name = folder.relativize(file).toString();
        if (holds(name, mark)
            || (Files.isRegularFile(file) && holds(Files.readString(file, ISO_8859_1), mark))) {
          leaking.add(name);
        }
      }
    }
    return leaking;
  }

  public static boolean holds(String text, String mark) {
    return text.replace("\0", "").replaceAll("\\R *", "").replaceAll("(?i)%5F", "_").contains(mark)
        || text.toLowerCase(Locale.ROOT).contains(HexFormat.of().formatHex(mark.getBytes(UTF_8)))
        || BASE64.matcher(text).results().anyMatch(run -> decodesTo(run.group(), mark));
  }

  private static boolean decodesTo(String run, String mark) {
    String standard = run.replace('-', '+').replace('_', '/');
    return IntStream.range(0, 4)
        .mapToObj(standard::substring)
        .map(rest -> rest.length() % 4 == 1 ? rest + "A" : rest)
        .anyMatch(rest -> new String(Base64.getDecoder().decode(rest), ISO_8859_1).contains(mark));
  }
}
