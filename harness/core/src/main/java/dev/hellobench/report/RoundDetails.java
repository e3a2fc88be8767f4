package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.render.Document.Detail;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.text.Numbers;
import java.util.List;

/** What the page shows of one round, when its row is opened. */
public final class RoundDetails {
  private RoundDetails() {}

  public static Detail.Round of(TrialResult result, List<RawFile> files) {
    String outcome =
        result.reason().isPresent()
            ? RowNames.status(result.status(), result.reason().get())
            : tr("{0} ok/s", Numbers.forPeople(result.measurement().orElseThrow().load().okRps()));
    return of(tr("Round {0}: {1}", result.trial().round(), outcome), result.trial(), files);
  }

  public static Detail.Round of(String title, Trial trial, List<RawFile> files) {
    return new Detail.Round(title, trial.folder(), files.stream().map(RoundDetails::text).toList());
  }

  private static Detail.Text text(RawFile file) {
    String bytes = Numbers.forPeople((double) file.bytesLeftOut());
    String note = tr("{0} bytes are left out here; the file in the run's folder is whole", bytes);
    String gap = file.bytesLeftOut() == 0 ? "" : "\n\n[" + note + "]\n\n";
    return new Detail.Text(file.name(), file.start() + gap + file.end());
  }
}
