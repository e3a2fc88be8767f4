package dev.hellobench.gate.report;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.CaseResult.Change;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Json;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** {@code gate.json}: the verdicts for scripts, and after them all that was recorded. */
final class GateJson {
  private GateJson() {}

  static String render(GateResult result) {
    ObjectNode json = Json.MAPPER.createObjectNode().put("format", result.run().format());
    json.put("verdict", result.verdict().label());
    json.putPOJO("results", result.caseResults().stream().map(each -> of(each, result)).toList());
    return Json.write(json.setAll(Json.toStored(result.run())));
  }

  private static Map<String, Object> of(CaseResult caseResult, GateResult result) {
    GateCase gateCase = caseResult.gateCase();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("server", gateCase.server());
    entry.put("scenario", gateCase.scenario());
    entry.put("verdict", caseResult.verdict());
    entry.put("reason", Messages.in(Language.EN, () -> new GateWording(result).reason(caseResult)));
    entry.put("pairs", gateCase.pairs().size());
    entry.put(
        "pairs_to_settle",
        caseResult.verdict() == GateVerdict.UNDECIDED
            ? result.gateRule().pairsToSettle(gateCase)
            : Optional.empty());
    entry.put(
        "error_pct",
        Optional.of(caseResult.failures())
            .filter(any -> !gateCase.pairs().isEmpty())
            .map(failures -> Sides.each(side -> Numbers.forScripts(failures.percent(side)))));
    for (GateFigure figure : GateFigure.values()) {
      entry.put(figure.key(), caseResult.change(figure).map(GateJson::of));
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
    entry.put("verdict", change.verdict());
    return entry;
  }
}
