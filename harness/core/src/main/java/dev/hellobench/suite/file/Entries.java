package dev.hellobench.suite.file;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one item of a suite's {@code servers}, {@code scenarios} or {@code flags}. */
public final class Entries {
  private static final List<String> BUILT_IN_KEYS =
      List.of("name", "server", "args", "jvm_args", "port", "expect_faults");
  static final List<String> SERVER_KEYS =
      Stream.concat(BUILT_IN_KEYS.stream(), OwnServers.KEYS.stream()).distinct().toList();
  static final List<String> SCENARIO_KEYS =
      List.of(
          "name",
          "description",
          "path",
          "method",
          "headers",
          "body",
          "keep_alive",
          "pipeline",
          "expect_status",
          "expect_body",
          "expect_wait",
          "rate",
          "warmup_path",
          "connections",
          "expect_timeouts");

  private Entries() {}

  static ServerSpec server(YamlValue entry, Map<String, ServerModel> models) {
    YamlValue.Fields fields = entry.fields(SERVER_KEYS);
    Optional<OwnServer> own = OwnServers.read(fields);
    if (own.isPresent()) {
      String name = fields.require("name").as(OwnServers::name);
      return spec(name, own.get().modelNamed(name), own, fields);
    }
    fields.allowOnly(
        BUILT_IN_KEYS, Message.of("a built-in server does not take this key. Remove it."));
    YamlValue server =
        fields.get("server").or(() -> fields.get("name")).orElseGet(() -> fields.require("server"));
    ServerModel model = server.as(name -> Names.lookUp("server", name, models));
    List<String> args = fields.texts("args");
    if (args.stream().anyMatch(arg -> arg.matches("-h|--(port|host|help|dry-run)(=.*)?"))) {
      YamlValue place = fields.require("args");
      throw place.complaint(
          "leave out --port, --host, --help and --dry-run. For a fixed port, use the key 'port'.");
    }
    if (!model.runsInJvm() && !(args.isEmpty() && fields.texts("jvm_args").isEmpty())) {
      throw entry.complaint("{0} takes no options. Remove 'args' and 'jvm_args'.", model.name());
    }
    return spec(
        fields.get("name", Values::name).orElse(model.name()), model, Optional.empty(), fields);
  }

  private static ServerSpec spec(
      String name, ServerModel model, Optional<OwnServer> own, YamlValue.Fields fields) {
    return new ServerSpec(
        name,
        model,
        new SecretWithholder(name).words(fields.texts("args")),
        new SecretWithholder(name).words(fields.texts("jvm_args")),
        fields.get("port", Values::port),
        fields.get("expect_faults", Values::trueOrFalse).orElse(false),
        own);
  }

  /** The expected body of a built-in scenario is no secret. */
  public static Scenario scenario(YamlValue entry, boolean builtIn) {
    YamlValue.Fields fields = entry.fields(SCENARIO_KEYS);
    String name = fields.require("name").as(Values::name);
    SecretWithholder withholding = new SecretWithholder(name);
    String path = fields.require("path").as(withholding::path);
    Optional<Request> request = RequestReader.read(fields, withholding);
    Optional<Integer> status = fields.get("expect_status", Values::status);
    String description =
        fields.text("description").orElse(request.orElse(Request.GET).method() + " " + path);
    boolean keepAlive = fields.get("keep_alive", Values::trueOrFalse).orElse(true);
    int pipeline = fields.get("pipeline", Values::pipeline).orElse(1);
    Optional<String> body =
        fields.text("expect_body").map(text -> builtIn ? text : withholding.expectedBody(text));
    Duration wait = fields.get("expect_wait", Values::upToADay).orElse(Duration.ZERO);
    Optional<Integer> rate = fields.get("rate", Values::rate);
    Optional<String> warmUpPath = fields.get("warmup_path", withholding::path);
    Optional<Integer> connections = fields.get("connections", Values::connections);
    Optional<Boolean> expectTimeouts = fields.get("expect_timeouts", Values::trueOrFalse);
    return entry.located(
        () ->
            new Scenario(
                name,
                description,
                path,
                keepAlive,
                pipeline,
                body,
                wait,
                rate,
                warmUpPath,
                request,
                status,
                connections,
                expectTimeouts));
  }

  static Jvm.Flags flags(YamlValue entry) {
    YamlValue.Fields fields = entry.fields(List.of("name", "args"));
    String name = fields.require("name").as(Values::name);
    return new Jvm.Flags(name, new SecretWithholder(name).words(fields.texts("args")));
  }
}
