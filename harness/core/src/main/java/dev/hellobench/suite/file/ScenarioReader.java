package dev.hellobench.suite.file;

import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.http.Hold;
import dev.hellobench.measure.http.MixShare;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ScenarioBuilder;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads one item of a suite's {@code scenarios}. */
public final class ScenarioReader {
  private static final List<String> REQUEST_KEYS =
      List.of(
          "name",
          "path",
          "method",
          "headers",
          "body",
          "body_file",
          "expect_status",
          "expect_body",
          "expect_wait",
          "warmup_path");
  private static final List<String> LOAD_KEYS =
      List.of(
          "description",
          "keep_alive",
          "pipeline",
          "rate",
          "connections",
          "expect_timeouts",
          "phases",
          "max_in_flight",
          "latency_limit",
          "mix",
          "hold",
          "server_args");
  static final List<String> KEYS =
      Stream.concat(REQUEST_KEYS.stream(), LOAD_KEYS.stream()).toList();
  static final List<String> SHARE_KEYS =
      Stream.concat(REQUEST_KEYS.stream(), Stream.of("weight")).toList();
  private static final int MOST_KINDS = 20;
  private static final int MOST_WEIGHT = 1_000_000;

  private final YamlValue.Fields fields;
  private final String name;
  private final boolean builtIn;

  private ScenarioReader(YamlValue entry, boolean builtIn) {
    this.fields = entry.fields(KEYS);
    this.name = fields.require("name").as(Values::name);
    this.builtIn = builtIn;
  }

  /** The expected body of a built-in scenario is no secret. */
  public static Scenario read(YamlValue entry, boolean builtIn) {
    ScenarioBuilder scenario = new ScenarioReader(entry, builtIn).scenario();
    return entry.located(() -> RequestReader.requireFewEnoughBytes(scenario.build()));
  }

  private ScenarioBuilder scenario() {
    refuseTogether("phases", "rate");
    refuseTogether("mix", "path", "pipeline");
    refuseTogether("hold", "phases", "mix", "rate", "pipeline");
    ScenarioBuilder scenario =
        fields.get("mix").map(this::mix).orElseGet(() -> oneKind(fields, Map.of(), name));
    return scenario
        .pipeline(fields.get("pipeline", Values::pipeline).orElse(1))
        .keepAlive(keepsAlive())
        .rate(fields.get("rate", Values::rate))
        .connections(fields.get("connections", Values::connections))
        .expectTimeouts(fields.get("expect_timeouts", Values::trueOrFalse))
        .phases(phases())
        .hold(fields.get("hold").map(this::hold))
        .serverArgs(
            Optional.of(new SecretWithholder(name).words(fields.texts("server_args")))
                .filter(args -> !args.isEmpty()));
  }

  private void refuseTogether(String key, String... others) {
    for (String other : others) {
      if (fields.get(key).isPresent() && fields.get(other).isPresent()) {
        throw fields
            .require(other)
            .complaint("a scenario with '{0}' does not take this key. Remove it.", key);
      }
    }
  }

  private boolean keepsAlive() {
    return fields.get("keep_alive", Values::trueOrFalse).orElse(true);
  }

  /** {@code label} goes into the names of its placeholders. */
  private ScenarioBuilder oneKind(
      YamlValue.Fields kind, Map<String, String> sharedHeaders, String label) {
    SecretWithholder withholding = new SecretWithholder(label);
    String path = kind.require("path").as(withholding::path);
    Optional<Request> request = RequestReader.read(kind, sharedHeaders, withholding);
    String description =
        kind.text("description").orElse(request.orElse(Request.GET).method() + " " + path);
    return Scenario.of(kind.require("name").as(Values::name), description, path)
        .change()
        .keepAlive(keepsAlive())
        .request(request)
        .expectStatus(kind.get("expect_status", Values::status))
        .expectBody(
            kind.text("expect_body").map(text -> builtIn ? text : withholding.expectedBody(text)))
        .expectWait(kind.get("expect_wait", Values::upToADay).orElse(Duration.ZERO))
        .warmUpPath(kind.get("warmup_path", withholding::path));
  }

  private ScenarioBuilder mix(YamlValue section) {
    List<MixShare> shares = section.nonEmptyList(this::share);
    List<String> names = shares.stream().map(share -> share.request().name()).toList();
    if (names.size() < 2 || names.size() > MOST_KINDS || Set.copyOf(names).size() < names.size()) {
      throw section.complaint(
          "a mix needs 2 to {0} requests, each with its own 'name'.", MOST_KINDS);
    }
    String description =
        fields
            .text("description")
            .orElse(
                shares.stream()
                    .map(share -> share.weight() + " x " + share.request().description())
                    .collect(joining(", ")));
    return Scenario.of(name, description, "/").change().mix(shares);
  }

  /** The scenario's own keys hold for each request of its mix, unless that has its own. */
  private MixShare share(YamlValue item) {
    YamlValue.Fields own = item.fields(SHARE_KEYS);
    String label = name + " " + own.require("name").text();
    Map<String, YamlValue> values = new HashMap<>(fields.values());
    values.keySet().retainAll(REQUEST_KEYS);
    values.remove("headers");
    values.putAll(own.values());
    Scenario request =
        oneKind(new YamlValue.Fields(item, values), RequestReader.headers(fields), label).build();
    return new MixShare(
        own.get("weight", text -> Values.wholeNumber(text, MOST_WEIGHT)).orElse(1), request);
  }

  private Optional<Phases> phases() {
    if (fields.get("phases").isEmpty()) {
      for (String key : List.of("max_in_flight", "latency_limit")) {
        if (fields.get(key).isPresent()) {
          throw fields
              .require(key)
              .complaint("this key needs 'phases'. Add them, or remove the key.");
        }
      }
      return Optional.empty();
    }
    Phases phases =
        new Phases(
            fields.require("phases").nonEmptyList(ScenarioReader::phase),
            fields.get("max_in_flight", Values::connections).orElse(Phases.DEFAULT_MAX_IN_FLIGHT),
            fields.get("latency_limit", Values::limit).orElse(Phases.DEFAULT_LATENCY_LIMIT));
    if (phases.total().toSeconds() < 1 || phases.total().compareTo(Duration.ofDays(1)) > 0) {
      throw fields.require("phases").complaint("the phases must last from 1s to 24h in all.");
    }
    return Optional.of(phases);
  }

  private static Phases.Phase phase(YamlValue item) {
    YamlValue.Fields phase = item.fields(List.of("duration", "rate", "stall"));
    return new Phases.Phase(
        phase.require("duration").as(Values::limit),
        phase.require("rate").as(Values::rate),
        phase.get("stall", Values::name));
  }

  private Hold hold(YamlValue section) {
    YamlValue.Fields hold = section.fields(List.of("path", "counts"));
    List<Integer> counts =
        hold.require("counts").list(item -> item.as(Values::connections)).stream()
            .distinct()
            .sorted()
            .toList();
    if (counts.size() < 2) {
      throw hold.require("counts").complaint("a slope needs at least two counts. Add another.");
    }
    return new Hold(hold.require("path").as(new SecretWithholder(name)::path), counts);
  }
}
