package dev.hellobench.suite.file;

import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Part.ToolCheck;
import dev.hellobench.suite.Part.ToolList;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.file.Choices.Layer;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A suite file, read and checked. */
public final class Suite {
  private static final int MAX_TRIALS = 100_000;
  static final List<String> KEYS =
      Stream.concat(
              Stream.of("name", "description", "parts", "claims", "added"), Layer.KEYS.stream())
          .toList();

  private final Definitions definitions;
  private final String name;
  private final String description;
  private final Layer layer;
  private final List<PartEntry> parts;
  private final List<Claim> claims;
  private final AddedServers ruleForAdded;
  private final List<String> added = new ArrayList<>();

  private Suite(String fileName, YamlValue root, Definitions definitions) {
    this.definitions = definitions;
    YamlValue.Fields fields = root.fields(KEYS);
    name = fields.text("name").orElse(fileName.replaceFirst("(?i)\\.ya?ml$", ""));
    description = fields.text("description").orElse("");
    ruleForAdded = fields.get("added").map(AddedServers::read).orElse(AddedServers.AS_THEY_ARE);
    layer = Layer.read(fields, definitions);
    Set<String> taken = new HashSet<>();
    parts =
        fields
            .get("parts")
            .map(section -> section.nonEmptyList(item -> PartEntry.read(item, definitions, taken)))
            .orElse(List.of(PartEntry.WHOLE_SUITE));
    ClaimReader reader = new ClaimReader(definitions, namesOf(parts));
    claims = fields.get("claims").map(section -> section.list(reader::read)).orElse(List.of());
  }

  public static Suite read(Path file) {
    return read(file, new Definitions());
  }

  private static Suite read(Path file, Definitions definitions) {
    YamlValue root = YamlFile.read(file);
    return new Suite(file.getFileName().toString(), root, definitions);
  }

  /** The jars of its servers need not exist, since the caller builds them. */
  public static Suite readBeforeBuild(Path file) {
    return read(file, new Definitions(/* needsServerJars= */ false));
  }

  /** A suite of that built-in scenario and nothing else. */
  public static Suite of(String scenario) {
    return new Suite(
        scenario, YamlFile.parse(scenario, "scenarios: " + scenario), new Definitions());
  }

  /** Adds a server to every part. */
  public void add(ServerSpec server) {
    definitions.add(ruleForAdded.applyTo(server));
    added.add(server.name());
  }

  /** Lets the command line name this scenario. */
  public void add(Scenario scenario) {
    definitions.add(scenario);
  }

  public boolean hasParts() {
    return !namesOf(parts).isEmpty();
  }

  public String description() {
    return description;
  }

  /**
   * The plan for the named parts. Without names, it has all parts that the preset runs. Its list of
   * tools is empty if none was chosen.
   */
  public Plan plan(Preset preset, Choices commandLine, List<String> partNames, long seed) {
    List<Part> planned;
    if (namesOf(parts).isEmpty() && partNames.isEmpty()) {
      Choices chosen = choices(PartEntry.WHOLE_SUITE, preset).then(commandLine);
      planned =
          List.of(
              PartEntry.WHOLE_SUITE.toPart(
                  chosen, servers(chosen, commandLine), scenarios(chosen, commandLine)));
    } else {
      planned = filteredParts(entries(preset, partNames), preset, commandLine);
    }
    requireFewEnoughTrials(planned);
    planned.forEach(PartRules::check);
    List<String> running = planned.stream().flatMap(part -> part.name().stream()).toList();
    List<Claim> tested = claims.stream().filter(c -> running.containsAll(c.parts())).toList();
    return new Plan(
        name,
        preset,
        planned,
        tested,
        seed,
        Optional.of(description.strip()).filter(text -> !text.isEmpty()));
  }

  private List<PartEntry> entries(Preset preset, List<String> partNames) {
    if (partNames.isEmpty()) {
      List<PartEntry> ofPreset =
          parts.stream().filter(part -> part.presets().contains(preset)).toList();
      if (ofPreset.isEmpty()) {
        throw new UsageException(
            "no part of {0} runs with the preset {1}. Choose another --preset.",
            name, preset.label());
      }
      return ofPreset;
    }
    if (namesOf(parts).isEmpty()) {
      throw new UsageException("the suite {0} has no parts. Remove --part.", name);
    }
    Map<String, PartEntry> byName = Names.index(parts, part -> part.name().orElseThrow());
    return partNames.stream().distinct().map(each -> Names.lookUp("part", each, byName)).toList();
  }

  private List<Part> filteredParts(List<PartEntry> entries, Preset preset, Choices commandLine) {
    // An entry is selected by its own name or by its model's. Added servers always stay.
    PartFilter<ServerSpec> servers =
        new PartFilter<>(
            Message.of("server"),
            commandLine.get(Setting.SERVERS).map(this::withAdded),
            server -> List.of(server.name(), server.model().name()));
    PartFilter<Scenario> scenarios =
        new PartFilter<>(
            Message.of("scenario"), commandLine.get(Setting.SCENARIOS), s -> List.of(s.name()));
    List<Choices> all = entries.stream().map(entry -> choices(entry, preset)).toList();
    servers.requireAllAmong(
        all.stream().flatMap(own -> servers(own, commandLine).stream()).toList());
    scenarios.requireAllAmong(
        all.stream().flatMap(own -> scenarios(own, commandLine).stream()).toList());
    List<Part> left = new ArrayList<>();
    for (PartEntry entry : entries) {
      Choices own = choices(entry, preset);
      Part part =
          entry.toPart(
              own.then(commandLine),
              servers.of(servers(own, commandLine)),
              scenarios.of(scenarios(own, commandLine)));
      if (!part.servers().isEmpty() && !part.scenarios().isEmpty()) {
        left.add(part);
      }
    }
    if (left.isEmpty()) {
      throw new UsageException(
          "no part has both a chosen server and a chosen scenario. Remove --servers or"
              + " --scenario.");
    }
    return left;
  }

  private Choices choices(PartEntry part, Preset preset) {
    return Catalogue.preset(Preset.QUICK)
        .then(layer.own())
        .then(part.layer().own())
        .then(preset == Preset.QUICK ? Choices.NONE : Catalogue.preset(preset))
        .then(layer.under(preset))
        .then(part.layer().own().coldStart())
        .then(part.layer().under(preset));
  }

  private List<ServerSpec> servers(Choices chosen, Choices commandLine) {
    boolean onlyAdded =
        ruleForAdded.alone() && !added.isEmpty() && commandLine.get(Setting.SERVERS).isEmpty();
    List<String> named = new ArrayList<>(chosen.get(Setting.DIRECT).stream().toList());
    if (!onlyAdded) {
      named.addAll(
          chosen.get(Setting.SERVERS).orElse(List.copyOf(Catalogue.usualServers().keySet())));
    }
    return withAdded(named).stream().map(definitions::server).toList();
  }

  private List<String> withAdded(List<String> servers) {
    return Stream.concat(servers.stream(), added.stream()).distinct().toList();
  }

  /** --connections also replaces a scenario's own number. */
  private List<Scenario> scenarios(Choices chosen, Choices commandLine) {
    boolean replaced = commandLine.get(Setting.CONNECTIONS).isPresent();
    return chosen.distinct(Setting.SCENARIOS).stream()
        .map(definitions::scenario)
        .map(scenario -> replaced ? scenario.withoutOwnConnections() : scenario)
        .toList();
  }

  private static List<String> namesOf(List<PartEntry> parts) {
    return parts.stream().flatMap(part -> part.name().stream()).toList();
  }

  private static void requireFewEnoughTrials(List<Part> parts) {
    double trials = 0;
    for (Part part : parts) {
      trials +=
          (double) part.servers().size()
              * part.scenarios().size()
              * part.connections().size()
              * Math.max(1, part.rates().size())
              * Math.max(1, part.jvms().size())
              * part.timing().rounds();
    }
    if (trials > MAX_TRIALS) {
      throw new UsageException(
          "this would be {0} trials for each tool, and the limit is {1}. Choose fewer rounds,"
              + " servers, scenarios, rates or connection counts.",
          Math.round(trials), MAX_TRIALS);
    }
  }

  /**
   * Applies --servers or --scenario to a suite with parts. Each part has its own servers and
   * scenarios, so the option filters them instead of replacing them.
   *
   * @param names gives the names that select an item
   */
  private record PartFilter<T>(
      Message kind, Optional<List<String>> wanted, Function<T, List<String>> names) {

    List<T> of(List<T> items) {
      return items.stream()
          .filter(
              item -> wanted.isEmpty() || !Collections.disjoint(wanted.get(), names.apply(item)))
          .toList();
    }

    void requireAllAmong(List<T> items) {
      List<String> known =
          items.stream().flatMap(item -> names.apply(item).stream()).distinct().toList();
      for (String name : wanted.orElse(List.of())) {
        if (!known.contains(name)) {
          throw new UsageException(
              "no part of this run has the {0} '{1}'. Choose from: {2}.",
              kind, name, String.join(", ", known));
        }
      }
    }
  }

  /**
   * One item of a suite's {@code parts}.
   *
   * @param presets the presets that run this part
   */
  record PartEntry(
      Optional<String> name, Optional<String> description, List<Preset> presets, Layer layer) {

    /** Stands for a suite that has no parts. */
    static final PartEntry WHOLE_SUITE =
        new PartEntry(Optional.empty(), Optional.empty(), List.of(Preset.values()), Layer.EMPTY);

    static final List<String> KEYS =
        Stream.concat(Stream.of("name", "description", "only"), Layer.KEYS.stream()).toList();

    /** Adds its name to those that are {@code taken}. */
    static PartEntry read(YamlValue entry, Definitions definitions, Set<String> taken) {
      YamlValue.Fields fields = entry.fields(KEYS);
      String name = fields.require("name").as(Values::name);
      if (!taken.add(name)) {
        throw entry.complaint("there is already a part '{0}'. Give this one another 'name'.", name);
      }
      return new PartEntry(
          Optional.of(name),
          fields.text("description"),
          fields
              .get("only")
              .map(value -> value.nonEmptyList(item -> item.as(Values::preset)))
              .orElse(WHOLE_SUITE.presets),
          Layer.read(fields, definitions));
    }

    private static Optional<ToolCheck> toolCheck(Choices chosen, List<ServerSpec> servers) {
      Optional<String> server = chosen.get(Setting.TOOL_CHECK);
      if (server.isPresent()
          && servers.stream().map(ServerSpec::name).noneMatch(server.get()::equals)) {
        throw new UsageException(
            "'tool_check' names {0}, which is not in 'servers'. Name another server, or remove the"
                + " key.",
            server.get());
      }
      return server.map(name -> new ToolCheck(name, ToolCheck.TOOLS));
    }

    Part toPart(Choices chosen, List<ServerSpec> servers, List<Scenario> scenarios) {
      return new Part(
          name,
          description,
          servers,
          scenarios,
          new ToolList(
              chosen.distinct(Setting.TOOLS),
              chosen.distinct(Setting.STAND_INS),
              toolCheck(chosen, servers)),
          chosen.distinct(Setting.CONNECTIONS),
          chosen.jvms(),
          chosen.pacing(),
          new Timing(
              chosen.get(Setting.DURATION).orElseThrow(),
              chosen.get(Setting.WARM_UP).orElseThrow(),
              chosen.get(Setting.TIMEOUT).orElseThrow(),
              chosen.get(Setting.ROUNDS).orElseThrow(),
              chosen.get(Setting.BUDGET),
              chosen.get(Setting.WAITING_ROUNDS)),
          chosen.jvmArgs(),
          new LoadStyle(
              chosen.get(Setting.PIN).orElse(true),
              chosen.get(Setting.REQUESTS),
              chosen.get(Setting.TOOL_THREADS)),
          List.of(),
          chosen.get(Setting.SERVICES).filter(services -> !services.isEmpty()),
          chosen.get(Setting.LIVE_DATA).filter(size -> size.bytes() > 0),
          chosen.get(Setting.DIRECT));
    }
  }
}
