package dev.hellobench.suite;

import dev.hellobench.model.Contender;
import dev.hellobench.model.Jvm;
import dev.hellobench.model.Names;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.ServerModel;
import dev.hellobench.model.UsageException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The servers, scenarios and sets of flags that a suite can name: the built-in ones and its own.
 */
final class Definitions {
  private final Map<String, ServerModel> models = Catalogue.serversAndBaselines();
  private final Map<String, Contender> servers =
      Names.index(models.values().stream().map(Contender::plain).toList(), Contender::name);
  private final Map<String, Scenario> scenarios = Catalogue.scenarios();
  private final Map<String, Jvm.Flags> flags =
      Names.index(List.of(new Jvm.Flags("default", List.of())), Jvm.Flags::name);
  private final Set<String> usedHere = new HashSet<>();

  String serverName(YamlValue entry) {
    return resolve(
            "server", entry, servers, value -> Entries.server(value, models), Contender::name)
        .name();
  }

  String scenarioName(YamlValue entry) {
    return resolve("scenario", entry, scenarios, Entries::scenario, Scenario::name).name();
  }

  Jvm.Flags flags(YamlValue entry) {
    return resolve("set of flags", entry, flags, Entries::flags, Jvm.Flags::name);
  }

  void add(Contender server) {
    if (servers.putIfAbsent(server.name(), server) != null) {
      throw new UsageException(
          "there is already a server '" + server.name() + "'. Give yours another name.");
    }
  }

  List<String> builtInServers() {
    return List.copyOf(Catalogue.servers().keySet());
  }

  Contender server(String name) {
    return Names.lookUp("server", name, servers);
  }

  Scenario scenario(String name) {
    return Names.lookUp("scenario", name, scenarios);
  }

  Jvm.Flags flagsNamed(String name) {
    return Names.lookUp("set of flags", name, flags);
  }

  /** An entry is either a name that is known by now, or the definition of a new one. */
  private <T> T resolve(
      String kind,
      YamlValue entry,
      Map<String, T> known,
      Function<YamlValue, T> reader,
      Function<T, String> naming) {
    if (!entry.isMapping()) {
      T found = entry.as(text -> Names.lookUp(kind, text, known));
      usedHere.add(kind + " " + entry.text());
      return found;
    }
    T defined = reader.apply(entry);
    String name = naming.apply(defined);
    if (!usedHere.add(kind + " " + name)) {
      throw entry.complaint(
          "there is already a " + kind + " '" + name + "'. Give this one another 'name'.");
    }
    known.put(name, defined);
    return defined;
  }
}
