package dev.hellobench.importer.read.jmeter;

import static java.util.Objects.requireNonNullElse;

import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.KeptLines;
import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.importer.read.TextLines;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.jmeter.JtlCell;
import dev.hellobench.measure.load.jmeter.JtlSample;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Finds JMeter's JTL files in XML. It reads each to its end, so no other finder sees its lines. */
public final class XmlJtlFinder {
  private static final Set<String> SAMPLES = Set.of("httpSample", "sample");
  private static final int CHARS_OF_A_PIECE = 1 << 16;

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
      readRoot(factory().createXMLStreamReader(section), firstLine, runs);
    } catch (XMLStreamException e) {
      if (e.getNestedException() instanceof IOException unreadable) {
        throw unreadable;
      }
      if (!section.isCutOff()) {
        // Not with the parser's words, which may quote a header or a body.
        int linesIn = e.getLocation() == null ? 0 : e.getLocation().getLineNumber() - 1;
        results.refuse(
            firstLine + Math.max(0, linesIn),
            Message.of(
                "this JTL is not valid XML here. Use the file as JMeter wrote it, or"
                    + " correct this line."));
        return;
      }
      notes = List.of(ImportNote.CUT_OFF.at(section.line()));
    }
    runs.recordings(notes).forEach(results::add);
  }

  private static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    // Without a DTD nothing can expand, but each &lt; of a saved page counts towards these limits.
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.cdataChunkSize", CHARS_OF_A_PIECE);
    return factory;
  }

  /**
   * Reads the samples one at a time, up to the end of the root element. As in JMeter's own reports,
   * a sample counts once, whatever redirects, embedded resources or steps of a transaction it
   * holds.
   */
  private void readRoot(XMLStreamReader xml, int firstLine, JtlRuns runs)
      throws XMLStreamException, UnreadableOutputException {
    xml.nextTag();
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      if (event == XMLStreamConstants.START_ELEMENT && SAMPLES.contains(xml.getLocalName())) {
        JtlSample sample = sample(xml, firstLine);
        runs.add(sample);
        kept.addRow(sample.line(), () -> copy.xml(sample));
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        skipContent(xml);
      }
    }
  }

  private static JtlSample sample(XMLStreamReader xml, int firstLine)
      throws XMLStreamException, UnreadableOutputException {
    int line = firstLine - 1 + xml.getLocation().getLineNumber();
    long elapsed = JtlCell.plain(attribute(xml, "t"));
    Optional<Boolean> success = JtlCell.truth(attribute(xml, "s"));
    if (!JtlSample.isElapsed(elapsed) || success.isEmpty()) {
      throw new UnreadableOutputException(
          "row {0} is not a sample with its times in milliseconds", line);
    }
    long start = JtlCell.instant(attribute(xml, "ts"));
    String label = attribute(xml, "lb");
    String code = attribute(xml, "rc");
    String message = attribute(xml, "rm");
    long threads = JtlCell.plain(attribute(xml, "na"));
    return new JtlSample(
        line, start, elapsed, success.get(), label, code, message, threads, skipContent(xml));
  }

  /** Skips headers, cookies and bodies. True if there was a sample among them. */
  private static boolean skipContent(XMLStreamReader xml) throws XMLStreamException {
    boolean hasSample = false;
    int depth = 1;
    while (depth > 0) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        hasSample |= SAMPLES.contains(xml.getLocalName());
        depth++;
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
      }
    }
    return hasSample;
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
  }
}
