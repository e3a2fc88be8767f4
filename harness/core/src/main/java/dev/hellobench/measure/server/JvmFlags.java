package dev.hellobench.measure.server;

import dev.hellobench.host.Collector;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.MemorySize;
import dev.hellobench.host.machine.Pinning;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The flags that make servers comparable. */
public final class JvmFlags {
  private static final MemorySize USUAL_HEAP = new MemorySize(512 << 20);
  private static final int FIRST_TO_WARN_OF_UNSAFE = 24;
  private static final int CORES_FOR_THREE_COMPILERS = 4;

  private static final Pattern INPUT_FILE =
      Pattern.compile(
          "^(@|-javaagent:|-agentpath:|-Xbootclasspath/a:|-D[^=]+=|-XX:(?:Flags|VMOptionsFile|SharedArchiveFile|CompileCommandFile|AOTCache)=)([^=]+)");

  private JvmFlags() {}

  /** Ours, and then the user's. Of two for one setting, the later counts. */
  static List<String> of(Jdk jdk, Optional<Pinning> pinning, List<String> userFlags) {
    List<String> flags = new ArrayList<>(heap(userFlags));
    // Left to itself, the JVM picks Serial on a small machine and G1 on a large one.
    if (Collector.chosenBy(userFlags).isEmpty()) {
      flags.add(Collector.PARALLEL.flag());
    }
    // As on older JDKs. Otherwise tio-boot prints warnings, and Netty handles memory differently.
    if (jdk.version().feature() >= FIRST_TO_WARN_OF_UNSAFE) {
      flags.add("-Dsun.misc.unsafe.memory.access=allow");
    }
    if (pinning.isPresent()) {
      // The JVM sizes its pools when it starts, so it is told of the cores that it will get.
      int cores = pinning.get().serverCores().size();
      flags.add("-XX:ActiveProcessorCount=" + cores);
      // The warm-up has every core, and a second optimising compiler ends it sooner.
      if (cores < CORES_FOR_THREE_COMPILERS) {
        flags.add("-XX:CICompilerCount=3");
      }
    }
    flags.addAll(jdk.host().platform().jvmFlags());
    flags.addAll(userFlags);
    return flags;
  }

  /**
   * A server runs in a folder of its own, so a file that a flag reads is named by its full path.
   */
  static List<String> withInputsFrom(List<Path> folders, List<String> flags) {
    return flags.stream()
        .map(
            flag ->
                INPUT_FILE
                    .matcher(flag)
                    .replaceFirst(
                        found ->
                            Matcher.quoteReplacement(
                                found.group(1) + fullPath(found.group(2), folders))))
        .toList();
  }

  private static String fullPath(String name, List<Path> folders) {
    return folders.stream()
        .map(folder -> new File(folder.toFile(), name))
        .filter(File::isFile)
        .findFirst()
        .filter(any -> !new File(name).isAbsolute())
        .map(File::getAbsolutePath)
        .orElse(name);
  }

  public static MemorySize maxHeap(List<String> userFlags) {
    return MemorySize.maxHeap(userFlags)
        .or(() -> MemorySize.maxHeap(heap(userFlags)))
        .orElseThrow();
  }

  /** The bounds that the user has not set. Each gives way to the other, or Java would not start. */
  public static List<String> heap(List<String> userFlags) {
    Optional<MemorySize> initial = MemorySize.initialHeap(userFlags);
    Optional<MemorySize> max = MemorySize.maxHeap(userFlags);
    List<String> flags = new ArrayList<>();
    if (initial.isEmpty()) {
      flags.add(
          "-Xms" + max.filter(size -> size.compareTo(USUAL_HEAP) < 0).orElse(USUAL_HEAP).label());
    }
    if (max.isEmpty()) {
      flags.add(
          "-Xmx"
              + initial.filter(size -> size.compareTo(USUAL_HEAP) > 0).orElse(USUAL_HEAP).label());
    }
    return flags;
  }
}
