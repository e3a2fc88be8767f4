package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Chart;
import dev.hellobench.render.Column;
import dev.hellobench.render.Document;
import dev.hellobench.render.Document.Detail;
import dev.hellobench.render.Format;
import dev.hellobench.render.Palette;
import dev.hellobench.report.RoundDetails;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.report.SweepCharts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.findings.Criterion;
import dev.hellobench.run.findings.Finding;
import dev.hellobench.run.store.RunFolder.Attachments;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Composes the report of a run, for the terminal, for Markdown and for the page. */
final class RunDocument {
  private final Summary summary;
  private final Attachments attachments;
  private final Plan plan;
  private final Palette palette;
  private final Titles titles;
  private final RowTables tables;

  RunDocument(Summary summary, Attachments attachments) {
    this.summary = summary;
    this.attachments = attachments;
    this.plan = summary.record().plan();
    this.palette = Palette.of(plan.servers());
    this.titles = new Titles(plan);
    this.tables = new RowTables(summary.rows(), palette);
  }

  Document compose() {
    List<Chapter> chapters = new ArrayList<>();
    List<Finding> findings = summary.findings();
    ModelChapters models = new ModelChapters(plan);
    List<Criterion> criteria = Criterion.allOf(plan, summary.sections());
    chapters.add(introduction());
    chapters.add(new ChoiceChapter(criteria).chapter());
    chapters.add(new FindingsChapter(summary, findings, models).chapter());
    chapters.addAll(models.chapters(findings));
    chapters.add(
        new Chapter(
            Chapter.Kind.TOOLS,
            tr("Do the load tools agree?"),
            new ToolAgreement(summary, tables).blocks()));
    chapters.add(Chapter.of(Chapter.Kind.LEGEND, "", Block.Paragraph.aside(RowColumns.legend())));
    List<Block> verdicts = summary.evidence().stream().map(this::verdict).toList();
    chapters.add(new Chapter(Chapter.Kind.CLAIMS, tr("Claims"), verdicts));
    if (criteria.isEmpty()) {
      chapters.add(overview());
    }
    chapters.add(new GatewayChapter(summary).chapter());
    List<Series> series = summary.series();
    for (int index = 0; index < series.size(); index++) {
      chapters.add(chapter(series.get(index), index + 1));
    }
    for (int index = 0; index < summary.sections().size(); index++) {
      Section section = summary.sections().get(index);
      if (!JvmMatrix.hasAllOf(section.workload(), plan)) {
        chapters.add(chapter(section, index + 1));
      }
    }
    chapters.add(new ProfileChapter(summary, palette, attachments.profiles()).chapter());
    chapters.add(Chapter.conditions(Conditions.of(summary.record())));
    chapters.add(new OutputChapter(summary, attachments.files()).chapter());
    List<Detail> details = summary.rows().stream().map(this::detail).toList();
    return new Document(tr("hellobench results"), plan.suite(), chapters, details);
  }

  private Chapter introduction() {
    return Chapter.of(
        Chapter.Kind.INTRODUCTION,
        "",
        Block.Only.wide(
            Block.Paragraph.of(
                plan.description()
                    .map(text -> tr("Suite {0}: {1}", plan.suite(), trDeclared(text)))
                    .orElse(""))));
  }

  private Block verdict(Evidence evidence) {
    ClaimResult result = evidence.verdict();
    return new Block.Verdict(
        result.outcome().label().replace(' ', '-'),
        evidence.outcome(),
        trDeclared(result.claim().text()),
        evidence.items(titles::of),
        result.claim().note().map(Messages::trDeclared));
  }

  private Chapter chapter(Series series, int number) {
    String title = titles.of(series);
    List<Block> blocks = new ArrayList<>();
    if (series.axis() == Series.Axis.JVM) {
      JvmMatrix matrix = new JvmMatrix(series, tables);
      blocks.addAll(matrix.tables());
      blocks.add(Block.Items.of(matrix.notes(summary.record())));
      blocks.add(
          new Block.Charts(
              matrix.charts(attachments.footprints()),
              "charts/sweep-" + number,
              title,
              new ChartConditions(summary.record()).acrossJvms(series)));
      return new Chapter(Chapter.Kind.SERIES, title, blocks);
    }
    blocks.add(
        new Block.Charts(
            new SweepCharts(palette).of(series),
            "charts/sweep-" + number,
            title,
            conditions(series.sections().get(0))));
    blocks.addAll(new SeriesTables(series, plan).all());
    return new Chapter(Chapter.Kind.SERIES, title, blocks);
  }

  /** The number is part of the names of its charts' files. */
  Chapter chapter(Section section, int number) {
    String title = titles.of(section.workload());
    String description = titles.description(section);
    SectionCharts charts = new SectionCharts(section, palette);
    List<Block> blocks = new ArrayList<>();
    blocks.add(Block.Only.wide(Block.Paragraph.aside(description)));

    blocks.addAll(new SectionTables(section, summary.record(), tables).all());
    blocks.add(Block.Items.of(TableNotes.of(section, summary.record())));
    blocks.add(
        new Block.Charts(
            chartsOf(section, charts), "charts/" + number, title, conditions(section)));
    List<Chart> overTime = new TimeCharts(charts, attachments.footprints()).all();
    if (!overTime.isEmpty()) {
      blocks.add(
          Block.Only.of(
              Format.HTML,
              new Block.Heading(tr("Over time, in each server's first round")),
              new Block.Charts(overTime, "charts/" + number, title, conditions(section))));
    }
    return new Chapter(Chapter.Kind.RESULTS, title, blocks);
  }

  private List<Chart> chartsOf(Section section, SectionCharts charts) {
    Scenario scenario = plan.scenario(section.workload().scenario());
    if (scenario.hold().isPresent()) {
      return HoldBlocks.charts(charts);
    }
    return scenario
        .phases()
        .filter(any -> !section.measured().isEmpty())
        .map(phases -> new PhaseCharts(charts, phases).all())
        .orElseGet(charts::all);
  }

  private List<String> conditions(Section section) {
    return new ChartConditions(summary.record()).of(section.workload());
  }

  private Detail detail(Row row) {
    List<Detail.Round> rounds = new ArrayList<>();
    for (TrialResult result : row.trials()) {
      rounds.add(
          RoundDetails.of(result, attachments.files().getOrDefault(result.trial(), List.of())));
    }
    return new Detail(tr("{0} ({1})", row.server(), titles.of(row.workload())), rounds);
  }

  /** All the rows of an experiment in one table, each server's classic and fair ones together. */
  private Chapter overview() {
    List<String> models = plan.servers().stream().map(server -> server.model().name()).toList();
    List<Row> rows =
        summary.rows().stream()
            .filter(row -> plan.parts().size() > 1 && !row.holdsRequests())
            .sorted(
                Comparator.comparing(
                    row -> models.indexOf(plan.server(row.server()).model().name())))
            .toList();
    List<Column<Row>> columns = new ArrayList<>();
    columns.add(Column.names(tr("part"), new RowNames(rows)::settingInItsPart));
    columns.add(RowColumns.orStatus(RowColumns.of(Figure.OK_RPS)));
    Stream.concat(Stream.of(Figure.ERROR_PCT), plan.claims().stream().map(Claim::figure))
        .distinct()
        .filter(figure -> figure != Figure.OK_RPS)
        .map(RowColumns::of)
        .forEach(columns::add);
    return Chapter.of(
        Chapter.Kind.OVERVIEW,
        tr("Side by side"),
        tables.byServer("", rows, columns),
        Block.Items.of(TableNotes.uncountedErrors(rows)));
  }
}
