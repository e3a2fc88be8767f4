package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.render.Page;
import dev.hellobench.render.Palette;
import dev.hellobench.render.Templates;
import dev.hellobench.report.Findings;
import dev.hellobench.report.WideColumns;
import dev.hellobench.report.Wording;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.store.Attachments;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;

/** {@code report.html}: the whole run in one file, which needs no network. */
final class PageReport implements ReportFormat {
  private final Attachments attachments;

  PageReport(Attachments attachments) {
    this.attachments = attachments;
  }

  @Override
  public String fileName() {
    return "report.html";
  }

  @Override
  public String render(Summary summary) {
    RunRecord record = summary.record();
    Findings findings = new Findings(summary);
    Palette palette = new Palette(record.plan());
    PageChapters chapters = new PageChapters(summary, palette, attachments.footprints());
    PageEvidence evidence = new PageEvidence(summary, palette, attachments);
    return Templates.render(
        "page.ftlh",
        new Page(
            Messages.language() == Language.ZH ? "zh-CN" : "en",
            record.plan().suite(),
            findings.results(),
            findings.doubts(),
            Conditions.of(record),
            Wording.legend(WideColumns.AT_LEAST, record),
            summary.verdicts().stream().map(verdict -> judged(verdict, record.plan())).toList(),
            chapters.all(),
            evidence.flameGraphs(),
            Templates.json(Palette.COLOURS),
            summary.rows().stream().map(evidence::trialsOf).toList()));
  }

  private static Page.Judged judged(ClaimResult verdict, Plan plan) {
    Evidence evidence = new Evidence(verdict, plan);
    return new Page.Judged(
        verdict.outcome().label().replace(' ', '-'),
        evidence.outcome(),
        trFinished(verdict.claim().text()),
        evidence.lines(),
        verdict.claim().note().map(Messages::trFinished));
  }
}
