package dev.hellobench.run.report;

import dev.hellobench.host.Collector;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.server.JvmFlags;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of a run's JVM flags each of its servers really got. */
public record JavaSettings(RunRecord record) {

  /** The run's flags, without those that the server, or each of its trials, sets anew. */
  public List<String> flagsOf(ServerSpec server) {
    String name = server.name();
    List<String> flags = record.jvmFlags();
    List<List<String>> additions =
        record.plan().parts().stream()
            .filter(part -> part.servers().stream().map(ServerSpec::name).anyMatch(name::equals))
            .flatMap(JavaSettings::additions)
            .map(JavaSettings::withImpliedBounds)
            .toList();
    List<String> kept = new ArrayList<>();
    List<String> own = withImpliedBounds(server.jvmArgs());
    for (int index = 0; index < flags.size(); index++) {
      String flag = flags.get(index);
      boolean replaced =
          replaces(flags.subList(index + 1, flags.size()), flag)
              || replaces(own, flag)
              || (additions.stream().allMatch(more -> lastToSet(more, flag).isPresent())
                  && additions.stream().anyMatch(more -> replaces(more, flag)));
      if (!replaced) {
        kept.add(flag);
      }
    }
    return kept;
  }

  /** One bound of the heap may move the other. */
  private static List<String> withImpliedBounds(List<String> flags) {
    List<String> implied = new ArrayList<>(JvmFlags.heap(flags));
    implied.removeAll(JvmFlags.heap(List.of()));
    return Stream.concat(implied.stream(), flags.stream()).toList();
  }

  /** What a part adds to the run's flags, for each of its JVMs. */
  private static Stream<List<String>> additions(Part part) {
    return part.jvms().isEmpty()
        ? Stream.of(part.jvmArgs())
        : part.jvms().stream()
            .map(Jvm::args)
            .map(args -> Stream.concat(part.jvmArgs().stream(), args.stream()).toList());
  }

  private static boolean replaces(List<String> later, String flag) {
    return lastToSet(later, flag).filter(last -> !last.equals(flag)).isPresent();
  }

  /** Of the flags that set the same thing as that one, the JVM takes the last. */
  private static Optional<String> lastToSet(List<String> flags, String flag) {
    return flags.stream()
        .filter(other -> setting(other).equals(setting(flag)))
        .reduce((first, second) -> second);
  }

  /** What a flag sets. One that may be given several times, such as -Xlog, stands for itself. */
  private static String setting(String flag) {
    if (Collector.chosenBy(List.of(flag)).isPresent()) {
      return "collector";
    }
    return flag.replace("-XX:MaxHeapSize=", "-Xmx")
        .replace("-XX:InitialHeapSize=", "-Xms")
        .replaceFirst("^(-Xm[sx]|-XX:\\w+=|-D[^=]+=).*", "$1");
  }
}
