package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A ranked table, and what can be said of its first rank. */
public record TableLeaders(Section section, Table table) {
  private static final int MOST_TO_NAME = 3;

  public List<Row> leaders() {
    return table.rows().stream().filter(this::leads).toList();
  }

  public List<Row> behind() {
    return table.rows().stream().filter(row -> !leads(row)).toList();
  }

  private boolean leads(Row row) {
    return table.rank(row).equals(Optional.of(1));
  }

  /** For example: hello: netty leads, at 84,219 ok/s. Limited by: server CPU. */
  public String result(RowNames names) {
    List<String> where = new ArrayList<>(List.of(names.workloadOf(table.rows().get(0))));
    if (section.tables().size() > 1) {
      where.add(
          !table.rows().get(0).closesConnections() ? tr("kept alive") : tr("closed each time"));
    }
    String lead = tr("{0}: {1}", Messages.clauses(where), who());
    String limiters = limiters();
    return limiters.isEmpty()
        ? lead
        : Messages.sentences(List.of(lead, tr("Limited by: {0}.", limiters)));
  }

  private String who() {
    List<Row> leaders = leaders();
    if (behind().isEmpty()) {
      return tr("all {0} servers tie, at {1}.", leaders.size(), figures());
    }
    if (leaders.size() == 1) {
      return tr("{0} leads, at {1}.", leaders.get(0).server(), figures());
    }
    return leaders.size() <= MOST_TO_NAME || behind().size() >= leaders.size()
        ? tr("{0} tie for the lead, at {1}.", servers(leaders), figures())
        : tr(
            "{0} servers tie for the lead, at {1}, ahead of {2}.",
            leaders.size(), figures(), servers(behind()));
  }

  private String figures() {
    boolean byCpu = table.lowerIsBetter();
    List<Double> values =
        leaders().stream()
            .flatMap(row -> (byCpu ? Figure.CPU_US_PER_REQUEST : Figure.OK_RPS).of(row).stream())
            .sorted()
            .toList();
    String least = Numbers.forPeople(values.get(0));
    String most = Numbers.forPeople(values.get(values.size() - 1));
    String range = least.equals(most) ? least : tr("{0} to {1}", least, most);
    if (byCpu) {
      return tr("{0} us of CPU time per request", range);
    }
    return leaders().stream().anyMatch(Row::isLowerBound)
        ? tr("{0} ok/s or more", range)
        : tr("{0} ok/s", range);
  }

  private String limiters() {
    Map<Bottleneck.Kind, List<Row>> rows = new LinkedHashMap<>();
    for (Row row : leaders()) {
      Bottleneck.Kind kind = row.limiter().map(Bottleneck::kind).orElse(Bottleneck.Kind.UNKNOWN);
      rows.computeIfAbsent(kind, any -> new ArrayList<>()).add(row);
    }
    rows.remove(Bottleneck.Kind.UNKNOWN);
    List<String> parts = new ArrayList<>();
    rows.forEach((kind, its) -> parts.add(limiter(kind.cell(), its)));
    return Messages.listed(parts);
  }

  private String limiter(String kind, List<Row> rows) {
    if (rows.size() == leaders().size()) {
      return kind;
    }
    return tr(
        "{0} ({1})",
        kind, rows.size() > MOST_TO_NAME ? tr("{0} of them", rows.size()) : servers(rows));
  }

  private static String servers(List<Row> rows) {
    List<String> names = rows.stream().map(Row::server).toList();
    int last = names.size() - 1;
    return last == 0
        ? names.get(0)
        : tr("{0} and {1}", Messages.listed(names.subList(0, last)), names.get(last));
  }
}
