package dev.hellobench.suite;

import dev.hellobench.measure.http.Hold;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.file.RequestReader;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.Json;
import dev.hellobench.text.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Fills in a plan's placeholders, and checks the values like those in a suite file. */
public final class SecretResolver {
  private SecretResolver() {}

  /** Refuses, before any load, a variable that is not set or whose value cannot be sent. */
  public static void requirePossible(Plan plan) {
    List<String> templates = new ArrayList<>();
    plan.scenarios().forEach(scenario -> templates.addAll(textsOf(scenario)));
    for (OwnServer own :
        plan.serversAndServices().stream().flatMap(spec -> spec.own().stream()).toList()) {
      templates.addAll(own.environment().values());
      own.readyPath().ifPresent(templates::add);
      templates.addAll(own.kind() == OwnServer.Kind.URL ? own.target() : List.of());
    }
    requireSet(
        Stream.concat(
            templates.stream().flatMap(Secrets::missingIn),
            Secrets.missingInWords(Json.write(plan))));
    plan.scenarios().forEach(SecretResolver::scenario);
    plan.serversAndServices().forEach(ServerSpec::url);
    plan.scenarios()
        .forEach(each -> each.kinds().forEach(kind -> RequestReader.requireBodyFile(kind.sends())));
  }

  /** Refuses a command that needs a variable that is not set. */
  public static void requireSetIn(List<String> words) {
    requireSet(Secrets.missingInWords(String.join(" ", words)));
  }

  public static void requireSet(Stream<String> missing) {
    List<String> names = missing.distinct().toList();
    if (names.stream().anyMatch(name -> name.startsWith(Secrets.PREFIX))) {
      throw new UsageException(
          "these environment variables are not set: {0}. Set them, and run this again. Each holds a"
              + " secret that was not stored. run.json shows where it is used.",
          String.join(", ", names));
    }
    if (!names.isEmpty()) {
      throw new UsageException(
          "these environment variables are not set: {0}. Set them, and run this again. To send the"
              + " text ${ itself, write $${.",
          String.join(", ", names));
    }
  }

  /** The scenario as it is sent, with its variables filled in. */
  public static Scenario scenario(Scenario stored) {
    if (textsOf(stored).stream().noneMatch(text -> text.contains("${"))) {
      return stored;
    }
    requireSet(textsOf(stored).stream().flatMap(Secrets::missingIn));
    try {
      Scenario sent = stored.withTexts(SecretResolver::path, Secrets::revealNamed);
      sent.kinds().forEach(kind -> RequestReader.requireSendable(kind.sends()));
      return sent;
    } catch (UsageException e) {
      throw new UsageException(
          "scenario '{0}', with its variables filled in: {1}", stored.name(), e.message());
    }
  }

  private static String path(String template) {
    String text = Secrets.reveal(template);
    try {
      String path = Values.path(text);
      Secrets.showAs(path, template);
      return path;
    } catch (UsageException e) {
      // That error quotes the value, which may be a secret.
      throw new UsageException(
          "'{0}' does not give a path. Its value must start with '/' and be one line.", template);
    }
  }

  private static List<String> textsOf(Scenario scenario) {
    List<String> texts = new ArrayList<>();
    scenario.hold().map(Hold::path).ifPresent(texts::add);
    for (Scenario kind : scenario.kinds()) {
      texts.add(kind.path());
      kind.warmUpPath().ifPresent(texts::add);
      kind.expectBody().ifPresent(texts::add);
      kind.sends().body().ifPresent(texts::add);
      texts.addAll(kind.sends().headers().values());
    }
    return texts;
  }
}
