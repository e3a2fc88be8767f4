package dev.hellobench.report;

import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.analysis.Summary;
import dev.hellobench.analysis.Verdict;
import dev.hellobench.language.Words;
import dev.hellobench.model.Attachments;
import dev.hellobench.model.Language;
import dev.hellobench.model.Plan;
import dev.hellobench.model.RunRecord;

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
            Words.language() == Language.ZH ? "zh-CN" : "en",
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

  private static Page.Judged judged(Verdict verdict, Plan plan) {
    Evidence evidence = new Evidence(verdict, plan);
    return new Page.Judged(
        verdict.outcome().label().replace(' ', '-'),
        evidence.outcome(),
        trFinished(verdict.claim().text()),
        evidence.lines(),
        verdict.claim().note().map(Words::trFinished));
  }
}
