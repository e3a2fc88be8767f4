package dev.hellobench.suite.file;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The servers, scenarios and sets of flags that a suite can name: the built-in ones and its own.
 */
public final class Definitions {
  private final Map<String, ServerModel> models = Catalogue.allModels();
  private final Map<String, ServerSpec> servers =
      Names.index(models.values().stream().map(ServerSpec::plain).toList(), ServerSpec::name);
  private final Map<String, Scenario> scenarios = Catalogue.scenarios();
  private final Map<String, Jvm.Flags> flags =
      Names.index(List.of(new Jvm.Flags("default", List.of())), Jvm.Flags::name);
  private final Set<String> usedNames = new HashSet<>();

  private final boolean needsServerJars;

  public Definitions() {
    this(/* needsServerJars= */ true);
  }

  Definitions(boolean needsServerJars) {
    this.needsServerJars = needsServerJars;
  }

  String serverName(YamlValue entry) {
    Function<YamlValue, ServerSpec> reader =
        value -> Entries.server(value, models, needsServerJars);
    return resolve("server", entry, servers, reader, ServerSpec::name).name();
  }

  /** Services have names of their own, apart from the servers'. */
  List<ServerSpec> services(YamlValue section) {
    List<ServerSpec> services =
        section.list(
            entry ->
                entry.isMapping()
                    ? Entries.server(entry, models, /* needsItsJar= */ true)
                    : entry.as(this::server));
    if (services.stream().map(ServerSpec::name).distinct().count() < services.size()) {
      throw section.complaint("two services have the same name. Give each its own 'name'.");
    }
    return services;
  }

  String scenarioName(YamlValue entry) {
    Function<YamlValue, Scenario> reader =
        value -> ScenarioReader.read(value, /* builtIn= */ false);
    return resolve("scenario", entry, scenarios, reader, Scenario::name).name();
  }

  Jvm.Flags flags(YamlValue entry) {
    return resolve("set of flags", entry, flags, Entries::flags, Jvm.Flags::name);
  }

  void add(ServerSpec server) {
    if (servers.putIfAbsent(server.name(), server) != null) {
      throw new UsageException(
          "there is already a server '{0}'. Give yours another name.", server.name());
    }
  }

  void add(Scenario scenario) {
    scenarios.put(scenario.name(), scenario);
  }

  ServerSpec server(String name) {
    return Names.lookUp("server", name, servers);
  }

  Scenario scenario(String name) {
    return Names.lookUp("scenario", name, scenarios);
  }

  Jvm.Flags flagsNamed(String name) {
    return Names.lookUp("set of flags", name, flags);
  }

  /** An entry either names something that is already known, or defines something new. */
  private <T> T resolve(
      String kind,
      YamlValue entry,
      Map<String, T> known,
      Function<YamlValue, T> reader,
      Function<T, String> naming) {
    if (!entry.isMapping()) {
      T found = entry.as(text -> Names.lookUp(kind, text, known));
      usedNames.add(kind + " " + entry.text());
      return found;
    }
    T defined = reader.apply(entry);
    String name = naming.apply(defined);
    if (!usedNames.add(kind + " " + name)) {
      throw entry.complaint(
          "the name '{0}' is already in use. Give this entry another 'name'.", name);
    }
    known.put(name, defined);
    return defined;
  }
}
