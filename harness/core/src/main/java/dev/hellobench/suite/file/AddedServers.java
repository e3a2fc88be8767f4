package dev.hellobench.suite.file;

import dev.hellobench.measure.server.ServerSpec;
import java.util.List;
import java.util.Map;

/**
 * What a suite does with the servers that --add brings.
 *
 * @param alone they replace the suite's own servers, unless --servers names some
 */
record AddedServers(boolean alone, List<String> jvmArgs, Map<String, String> environment) {
  static final List<String> KEYS = List.of("alone", "jvm_args", "env");
  static final AddedServers AS_THEY_ARE = new AddedServers(false, List.of(), Map.of());

  static AddedServers read(YamlValue section) {
    YamlValue.Fields fields = section.fields(KEYS);
    SecretWithholder withholding = new SecretWithholder("added");
    return new AddedServers(
        fields.get("alone", Values::trueOrFalse).orElse(false),
        withholding.words(fields.texts("jvm_args")),
        OwnServers.environment(fields, withholding));
  }

  ServerSpec applyTo(ServerSpec server) {
    return server.runsOnOurJvm()
        ? server.withJvmArgsFirst(jvmArgs).withVariables(environment)
        : server;
  }
}
