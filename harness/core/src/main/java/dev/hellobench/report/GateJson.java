package dev.hellobench.report;

import dev.hellobench.analysis.Change;
import dev.hellobench.analysis.Decision;
import dev.hellobench.analysis.GateFigure;
import dev.hellobench.analysis.GateResult;
import dev.hellobench.analysis.Ruling;
import dev.hellobench.language.Words;
import dev.hellobench.model.Json;
import dev.hellobench.model.Language;
import dev.hellobench.model.Match;
import dev.hellobench.model.Sides;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** {@code gate.json}: the verdicts for scripts, and after them all that was recorded. */
final class GateJson {
  private GateJson() {}

  static String render(GateResult result) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("format", result.run().format());
    document.put("verdict", result.decision());
    document.put("results", result.rulings().stream().map(ruling -> of(ruling, result)).toList());
    ObjectNode json = Json.MAPPER.valueToTree(document);
    ObjectNode recorded = Json.MAPPER.valueToTree(result.run());
    return Json.write(json.setAll(recorded));
  }

  private static Map<String, Object> of(Ruling ruling, GateResult result) {
    Match match = ruling.match();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("server", match.server());
    entry.put("scenario", match.scenario());
    entry.put("verdict", ruling.decision());
    entry.put("reason", Words.in(Language.EN, () -> new GateWording(result).reason(ruling)));
    entry.put("pairs", match.pairs().size());
    entry.put(
        "pairs_to_settle",
        ruling.decision() == Decision.UNDECIDED
            ? result.referee().pairsToSettle(match)
            : Optional.empty());
    entry.put(
        "error_pct",
        Optional.of(ruling.failures())
            .filter(any -> !match.pairs().isEmpty())
            .map(failures -> Sides.each(side -> Numbers.forScripts(failures.percent(side)))));
    for (GateFigure figure : GateFigure.values()) {
      entry.put(figure.key(), ruling.change(figure).map(GateJson::of));
    }
    return entry;
  }

  private static Map<String, Object> of(Change change) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("baseline", Numbers.forScripts(change.values().baseline()));
    entry.put("candidate", Numbers.forScripts(change.values().candidate()));
    entry.put("change_pct", Numbers.forScripts(change.percent()));
    entry.put("low_pct", change.bounds().map(bounds -> Numbers.forScripts(bounds.low())));
    entry.put("high_pct", change.bounds().map(bounds -> Numbers.forScripts(bounds.high())));
    entry.put("verdict", change.decision());
    return entry;
  }
}
