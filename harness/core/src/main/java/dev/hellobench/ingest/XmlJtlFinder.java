package dev.hellobench.ingest;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.load.JtlRuns;
import dev.hellobench.load.JtlXml;
import dev.hellobench.load.Line;
import dev.hellobench.load.UnreadableOutputException;
import dev.hellobench.model.ImportNote;
import dev.hellobench.model.Warning;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;

/** Finds JMeter's JTL files in XML. It reads each to its end, so no other finder sees its lines. */
final class XmlJtlFinder {
  private final Harvest harvest;
  private final KeptLines kept;
  private final JtlCopy copy = new JtlCopy(true);
  private boolean isInFence;

  XmlJtlFinder(Harvest harvest, KeptLines kept) {
    this.harvest = harvest;
    this.kept = kept;
  }

  /** False if no JTL begins in that line. */
  boolean reads(Line line, TextLines rest) throws IOException {
    isInFence ^= SavedLine.isFence(line.text());
    Optional<XmlSection> found = XmlSection.startingWith(line, rest, isInFence);
    if (found.isEmpty()) {
      return false;
    }
    kept.addRow(line.number(), () -> "<testResults>");
    try (XmlSection section = found.get()) {
      read(section, line.number());
    } catch (UnreadableOutputException e) {
      JtlFinder.refuse(harvest, line.number(), e);
    }
    kept.addRow(found.get().line(), () -> "</testResults>");
    return true;
  }

  private void read(XmlSection section, int firstLine)
      throws IOException, UnreadableOutputException {
    JtlRuns runs = new JtlRuns(firstLine);
    List<Warning> notes = List.of();
    try {
      JtlXml.read(
          section,
          firstLine,
          sample -> {
            runs.add(sample);
            kept.addRow(sample.line(), () -> copy.xml(sample));
          });
    } catch (XMLStreamException e) {
      if (e.getNestedException() instanceof IOException unreadable) {
        throw unreadable;
      }
      if (!section.isCutOff()) {
        // Not with the parser's words, which may quote a header or a body.
        harvest.refuse(
            e.getLocation() == null
                ? firstLine
                : firstLine + Math.max(0, e.getLocation().getLineNumber() - 1),
            tr(
                "this JTL is not valid XML here. Use the file as JMeter wrote it, or mend this"
                    + " line."));
        return;
      }
      notes = List.of(ImportNote.CUT_OFF.at(section.line()));
    }
    runs.recordings(notes).forEach(harvest::add);
  }
}
