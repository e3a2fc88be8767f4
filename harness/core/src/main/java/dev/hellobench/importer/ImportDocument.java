package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Column;
import dev.hellobench.render.Document;
import dev.hellobench.render.Document.Detail;
import dev.hellobench.render.Format;
import dev.hellobench.render.Grid;
import dev.hellobench.render.Palette;
import dev.hellobench.report.Counts;
import dev.hellobench.report.Doubts;
import dev.hellobench.report.RoundDetails;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.results.Unit;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Composes the report of an import. The results may come from any machine and any server, so they
 * are listed without ranks.
 */
final class ImportDocument {
  private static final List<Figure> OF_A_LOAD =
      List.of(
          Figure.OK_RPS,
          Figure.REPORTED_RPS,
          Figure.ERROR_PCT,
          Figure.MEAN_MS,
          Figure.P50_MS,
          Figure.P99_MS,
          Figure.MAX_MS);
  private static final List<Figure> OF_A_COLLECTOR =
      List.of(
          Figure.YOUNG_GCS,
          Figure.YOUNG_GC_MS,
          Figure.FULL_GCS,
          Figure.FULL_GC_MS,
          Figure.GC_PAUSES,
          Figure.GC_PAUSE_MS);

  private static final List<Figure> OF_A_GC_LOG =
      List.of(
          Figure.YOUNG_GCS,
          Figure.FULL_GCS,
          Figure.GC_PAUSES,
          Figure.GC_PAUSE_MS,
          Figure.GC_PAUSE_P50_MS,
          Figure.GC_PAUSE_P99_MS,
          Figure.GC_PAUSE_MAX_MS);

  /** A longer word could not be wrapped. */
  private static final int LONGEST_WORD = 80;

  private final List<Imported> results;
  private final Map<Trial, List<RawFile>> rawOutput;
  private final List<Row> rows;
  private final Map<Workload, List<Row>> charted;
  private final Palette palette;
  private final Map<Trial, Integer> places = new HashMap<>();

  ImportDocument(List<Imported> results, Map<Trial, List<RawFile>> rawOutput) {
    this.results = results;
    this.rawOutput = rawOutput;
    this.rows = results.stream().flatMap(result -> result.row().stream()).toList();
    this.charted = rows.stream().collect(groupingBy(Row::workload, LinkedHashMap::new, toList()));
    this.palette = Palette.ofNames(rows.stream().map(Row::server).toList());
    results.forEach(result -> places.put(result.trial(), places.size()));
  }

  /** A chapter for each tool and number of connections. */
  Document compose() {
    String legend = tr("* marks a warning, and n/a a figure that the output does not give.");
    List<Chapter> chapters = new ArrayList<>();
    chapters.add(findings());
    chapters.add(
        Chapter.of(
            Chapter.Kind.LEGEND,
            "",
            Block.Only.wide(Block.Paragraph.aside(legend)),
            Block.Only.of(
                Format.TERMINAL, Block.Items.of(List.of(ImportReport.caveat(), legend)))));
    results.stream()
        .collect(groupingBy(result -> result.trial().workload(), LinkedHashMap::new, toList()))
        .forEach((workload, alike) -> chapters.add(chapter(workload, alike)));
    return new Document(
        tr("hellobench results"),
        tr("Imported results"),
        chapters,
        results.stream().map(this::detail).toList());
  }

  private Chapter findings() {
    List<String> doubts = new ArrayList<>();
    Doubts.errors(rows).ifPresent(doubts::add);
    Doubts.warnings(rows).ifPresent(doubts::add);
    doubts.add(ImportReport.caveat());
    String lead = tr("Results read from saved output: {0}.", results.size());
    return Chapter.of(
        Chapter.Kind.FINDINGS,
        tr("Findings"),
        Block.Only.wide(
            Block.Items.of(Block.Items.Style.LEAD, List.of(lead)),
            Block.Items.of(Block.Items.Style.DOUBTS, doubts)));
  }

  private Chapter chapter(Workload workload, List<Imported> alike) {
    List<String> notes = new ArrayList<>();
    for (Imported result : alike) {
      notes.add(source(result));
      for (Warning warning : result.recording().warnings()) {
        notes.add("* " + tr("{0}: {1}", result.name(), ImportNote.text(warning)));
      }
    }
    Block below = Block.Items.of(notes);
    return Chapter.of(Chapter.Kind.RESULTS, title(workload), table(alike), below, charts(workload));
  }

  private Block charts(Workload workload) {
    Table table = Table.unranked(charted.getOrDefault(workload, List.of()));
    Section section = new Section(workload, List.of(table), List.of());
    int number = 1 + List.copyOf(charted.keySet()).indexOf(workload);
    return new Block.Charts(
        new SectionCharts(section, palette).all(),
        "charts/" + number,
        title(workload),
        List.of(tr("Imported from saved output. The machine and the JDK are unknown.")));
  }

  private Grid table(List<Imported> alike) {
    List<Column<Imported>> columns = new ArrayList<>();
    columns.add(
        Column.names(
            tr("result"),
            result -> result.name() + (result.recording().warnings().isEmpty() ? "" : "*")));
    List<Figure> figures =
        alike
            .get(0)
            .recording()
            .gc()
            .map(gc -> gc.logged().isPresent() ? OF_A_GC_LOG : OF_A_COLLECTOR)
            .orElse(OF_A_LOAD);
    for (Figure figure : figures) {
      columns.add(Column.of(figure.heading(), result -> figure.cell(result.readings())));
    }
    return Grid.of("", alike, columns, this::link);
  }

  private Optional<Grid.Link> link(Imported result) {
    return Optional.of(
        new Grid.Link(
            result.row().map(row -> palette.styleOf(row.server())),
            Optional.ofNullable(places.get(result.trial()))));
  }

  private Detail detail(Imported result) {
    Trial trial = result.trial();
    return new Detail(
        tr("{0} ({1})", result.name(), title(trial.workload())),
        List.of(RoundDetails.of(source(result), trial, rawOutput.getOrDefault(trial, List.of()))));
  }

  private static String title(Workload workload) {
    List<String> parts = new ArrayList<>(List.of(workload.tool()));
    if (!List.of("jstat", Recording.GC_LOG).contains(workload.tool())) {
      Optional<Message> connections = workload.knownConnections().map(Counts::connections);
      parts.add(connections.orElse(Message.of("connections unknown")).text());
      Optional<Integer> rate = workload.rate();
      rate.ifPresent(known -> parts.add(tr("{0} requests per second", Numbers.forPeople(known))));
    }
    return Messages.clauses(parts);
  }

  private static String source(Imported result) {
    Recording.Setup setup = result.recording().setup();
    List<String> facts = new ArrayList<>(List.of(result.recording().tool()));
    setup.target().ifPresent(target -> facts.add(shortened(target)));
    setup.seconds().ifPresent(seconds -> facts.add(tr("{0} s", Numbers.forPeople(seconds))));
    result
        .recording()
        .load()
        .map(LoadResult::completed)
        .ifPresent(count -> facts.add(tr("requests: {0}", Unit.NONE.format(Optional.of(count)))));
    setup.keepAlive().ifPresent(kept -> facts.add(kept ? tr("keep-alive") : tr("no keep-alive")));
    return tr(
        "{0}: {1}, from {2}, line {3}",
        result.name(),
        Messages.clauses(facts),
        result.file().equals("-") ? tr("standard input") : shortened(result.file()),
        result.recording().line());
  }

  private static String shortened(String text) {
    return text.replaceAll(
        "(?s)^(.{" + LONGEST_WORD / 2 + "}).{4,}(.{" + LONGEST_WORD / 2 + "})$", "$1...$2");
  }
}
