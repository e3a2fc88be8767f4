package dev.hellobench.run;

import dev.hellobench.host.Collector;
import dev.hellobench.host.Jdk;
import dev.hellobench.measure.Jvm;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Part.Substitution;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds which of a plan's JDKs and collectors are installed.
 *
 * @param own the run's JDK, which replaces those that are missing
 * @param installed by feature version
 */
record JdkChoice(Jdk own, Map<Integer, Jdk> installed) {

  /** Looks for other JDKs only if the plan needs one, as each has to be started. */
  static JdkChoice of(Plan asked, Jdk own) {
    Map<Integer, Jdk> installed = new TreeMap<>(Map.of(own.version().feature(), own));
    if (!installed.keySet().containsAll(named(asked))
        || asked.parts().stream()
            .flatMap(part -> part.jvms().stream())
            .anyMatch(JdkChoice::needsAnOldJdk)) {
      for (Jdk jdk : own.host().jdks().installed()) {
        installed.putIfAbsent(jdk.version().feature(), jdk);
      }
    }
    return new JdkChoice(own, installed);
  }

  /** The newest installed JDK, if a server cannot run on the usual one. All servers then get it. */
  static Jdk forAllServers(Plan asked, Jdk usual) {
    int needed =
        asked.parts().stream()
            .filter(part -> named(part).isEmpty())
            .flatMap(part -> Stream.concat(part.servers().stream(), part.allServices().stream()))
            .mapToInt(server -> server.model().minimumJava())
            .max()
            .orElse(0);
    if (usual.version().feature() >= needed) {
      return usual;
    }
    return usual.host().jdks().installed().stream()
        .filter(jdk -> jdk.version().feature() >= needed)
        .max(Comparator.comparing(jdk -> jdk.version().feature()))
        .orElse(usual);
  }

  Plan applyTo(Plan asked) {
    return asked.withEachPart(this::applyTo);
  }

  Map<Integer, Jdk> usedBy(Plan plan) {
    Map<Integer, Jdk> used = new TreeMap<>(installed);
    used.keySet().retainAll(named(plan));
    return used;
  }

  private Part applyTo(Part part) {
    int feature = own.version().feature();
    Optional<String> standIn =
        named(part).contains(feature) ? Optional.empty() : Optional.of("JDK " + feature);
    List<Substitution> made = new ArrayList<>(part.substitutions());
    named(part).stream()
        .filter(this::isMissing)
        .forEach(missing -> made.add(new Substitution(Message.of("JDK {0}", missing), standIn)));
    List<Jvm> jvms =
        part.jvms().stream()
            .map(jvm -> jvm.jdk().filter(this::isMissing).isPresent() ? jvm.onJdk(feature) : jvm)
            .map(this::onAJdkWithItsCollector)
            .distinct()
            .toList();
    List<Jvm> possible = new ArrayList<>();
    for (Jvm jvm : jvms) {
      Jdk jdk = jvm.jdk().map(installed::get).orElse(own);
      Optional<Collector> lacking = jvm.collector().filter(collector -> !jdk.has(collector));
      if (lacking.isPresent()) {
        Message what =
            Message.of("{0} for JDK {1}", lacking.get().title(), jdk.version().feature());
        made.add(new Substitution(what, Optional.empty()));
      } else {
        possible.add(jvm);
      }
    }
    if (possible.isEmpty() && !jvms.isEmpty()) {
      throw new UsageException(
          "{0} is not installed. CMS needs JDK 8 to 13, and ZGC needs JDK 15 or newer. Give --jdk"
              + " the folder of such a JDK, or choose another --collector.",
          made.get(made.size() - 1).missing());
    }
    return part.with(part.tools(), possible, made.stream().distinct().toList());
  }

  private static boolean needsAnOldJdk(Jvm jvm) {
    return jvm.jdk().isEmpty() && jvm.collector().equals(Optional.of(Collector.CMS));
  }

  /**
   * Unless a JDK is named, CMS runs on the oldest one that is installed, if the run's own lacks it.
   */
  private Jvm onAJdkWithItsCollector(Jvm jvm) {
    if (!needsAnOldJdk(jvm) || own.has(Collector.CMS)) {
      return jvm;
    }
    return installed.entrySet().stream()
        .filter(jdk -> jdk.getValue().has(Collector.CMS))
        .findFirst()
        .map(jdk -> jvm.onJdk(jdk.getKey()))
        .orElse(jvm);
  }

  private boolean isMissing(int feature) {
    return !installed.containsKey(feature);
  }

  private static List<Integer> named(Plan plan) {
    return plan.parts().stream().flatMap(part -> named(part).stream()).toList();
  }

  private static List<Integer> named(Part part) {
    return part.jvms().stream().flatMap(jvm -> jvm.jdk().stream()).distinct().toList();
  }
}
