package dev.hellobench.importer.read.jmeter;

import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.KeptLines;
import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.importer.read.TextLines;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;

/** Finds JMeter's JTL files in XML. It reads each to its end, so no other finder sees its lines. */
public final class XmlJtlFinder {
  private final FoundResults results;
  private final KeptLines kept;
  private final JtlCopy copy = new JtlCopy(true);
  private boolean isInFence;

  public XmlJtlFinder(FoundResults results, KeptLines kept) {
    this.results = results;
    this.kept = kept;
  }

  /** False if no JTL begins in that line. */
  public boolean reads(Line line, TextLines rest) throws IOException {
    isInFence ^= SavedLine.isFence(line.text());
    Optional<XmlSection> found = XmlSection.startingWith(line, rest, isInFence);
    if (found.isEmpty()) {
      return false;
    }
    kept.addRow(line.number(), () -> "<testResults>");
    try (XmlSection section = found.get()) {
      read(section, line.number());
    } catch (UnreadableOutputException e) {
      JtlFinder.refuse(results, line.number(), e);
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
        results.refuse(
            e.getLocation() == null
                ? firstLine
                : firstLine + Math.max(0, e.getLocation().getLineNumber() - 1),
            Message.of(
                "this JTL is not valid XML here. Use the file as JMeter wrote it, or"
                    + " correct this line."));
        return;
      }
      notes = List.of(ImportNote.CUT_OFF.at(section.line()));
    }
    runs.recordings(notes).forEach(results::add);
  }
}
