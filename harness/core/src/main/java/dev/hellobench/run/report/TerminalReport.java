package dev.hellobench.run.report;

import dev.hellobench.render.Chapter;
import dev.hellobench.render.Document;
import dev.hellobench.results.Section;
import dev.hellobench.run.store.Attachments;
import dev.hellobench.run.store.RunRecord;
import java.util.List;

/** A run's report as a terminal shows it. */
public final class TerminalReport {
  private TerminalReport() {}

  public static String render(Summary summary) {
    return new RunDocument(summary, Attachments.NONE).compose().terminal();
  }

  /** One workload, while the run goes on. */
  public static String render(Section section, RunRecord record) {
    Chapter chapter =
        new RunDocument(new Summary(record, List.of(section)), Attachments.NONE)
            .chapter(section, 1);
    return Document.of(List.of(chapter)).terminal().stripTrailing();
  }
}
