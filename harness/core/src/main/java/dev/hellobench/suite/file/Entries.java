package dev.hellobench.suite.file;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one item of a suite's {@code servers}, {@code services} or {@code flags}. */
public final class Entries {
  private static final List<String> BUILT_IN_KEYS =
      List.of("name", "server", "args", "jvm_args", "port", "expect_faults");
  static final List<String> SERVER_KEYS =
      Stream.concat(BUILT_IN_KEYS.stream(), OwnServers.KEYS.stream()).distinct().toList();

  private Entries() {}

  static ServerSpec server(YamlValue entry, Map<String, ServerModel> models, boolean needsItsJar) {
    YamlValue.Fields fields = entry.fields(SERVER_KEYS);
    Optional<OwnServer> own = OwnServers.read(fields, needsItsJar);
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

  static Jvm.Flags flags(YamlValue entry) {
    YamlValue.Fields fields = entry.fields(List.of("name", "args"));
    String name = fields.require("name").as(Values::name);
    return new Jvm.Flags(name, new SecretWithholder(name).words(fields.texts("args")));
  }
}
