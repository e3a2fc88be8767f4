package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Column;
import dev.hellobench.render.Grid;
import dev.hellobench.run.findings.Advice;
import dev.hellobench.run.findings.Criterion;
import java.util.ArrayList;
import java.util.List;

/**
 * The table for a design document: the servers across, what they were asked down, and when to
 * choose each.
 */
record ChoiceChapter(List<Criterion> criteria) {
  Chapter chapter() {
    if (criteria.isEmpty()) {
      return Chapter.of(Chapter.Kind.FINDINGS, "");
    }
    Advice advice = new Advice(criteria);
    List<Column<Criterion>> columns =
        new ArrayList<>(List.of(Column.names(tr("question"), Criterion::label)));
    advice
        .servers()
        .forEach(server -> columns.add(Column.of(server, criterion -> criterion.cell(server))));
    return Chapter.of(
        Chapter.Kind.FINDINGS,
        tr("Which server to choose"),
        Grid.of("", criteria, columns),
        Block.Paragraph.aside(
            tr(
                "! marks a figure that is clearly worse than the best in its line, and by enough to"
                    + " matter.")),
        Block.Items.of(advice.sentences()));
  }
}
