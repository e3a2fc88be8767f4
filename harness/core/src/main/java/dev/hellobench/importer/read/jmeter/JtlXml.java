package dev.hellobench.importer.read.jmeter;

import static java.util.Objects.requireNonNullElse;

import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.jmeter.JtlCell;
import dev.hellobench.measure.load.jmeter.JtlSample;
import java.io.Reader;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads the samples of a JTL in XML, one at a time. As in JMeter's own reports, a sample counts
 * once, whatever redirects, embedded resources or steps of a transaction it holds.
 */
final class JtlXml {
  private static final Set<String> SAMPLES = Set.of("httpSample", "sample");
  private static final int CHARS_OF_A_PIECE = 1 << 16;

  private final XMLStreamReader xml;
  private final int linesBefore;

  private JtlXml(XMLStreamReader xml, int linesBefore) {
    this.xml = xml;
    this.linesBefore = linesBefore;
  }

  /**
   * Reads up to the end of the root element.
   *
   * @param firstLine the number of the text's first line in its file
   * @throws XMLStreamException if the text is damaged or cut off. Earlier samples are delivered
   */
  public static void read(Reader text, int firstLine, Consumer<JtlSample> samples)
      throws XMLStreamException, UnreadableOutputException {
    XMLStreamReader xml = factory().createXMLStreamReader(text);
    xml.nextTag();
    new JtlXml(xml, firstLine - 1).readRoot(samples);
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

  private void readRoot(Consumer<JtlSample> samples)
      throws XMLStreamException, UnreadableOutputException {
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      if (event == XMLStreamConstants.START_ELEMENT && isAtSample()) {
        samples.accept(sample());
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        skipContent();
      }
    }
  }

  private JtlSample sample() throws XMLStreamException, UnreadableOutputException {
    int line = linesBefore + xml.getLocation().getLineNumber();
    long elapsed = JtlCell.plain(attribute("t"));
    Optional<Boolean> success = JtlCell.truth(attribute("s"));
    if (!JtlSample.isElapsed(elapsed) || success.isEmpty()) {
      throw new UnreadableOutputException(
          "row {0} is not a sample with its times in milliseconds", line);
    }
    long start = JtlCell.instant(attribute("ts"));
    String label = attribute("lb");
    String code = attribute("rc");
    String message = attribute("rm");
    long threads = JtlCell.plain(attribute("na"));
    return new JtlSample(
        line, start, elapsed, success.get(), label, code, message, threads, skipContent());
  }

  /** Skips headers, cookies and bodies. True if there was a sample among them. */
  private boolean skipContent() throws XMLStreamException {
    boolean hasSample = false;
    int depth = 1;
    while (depth > 0) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        hasSample |= isAtSample();
        depth++;
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
      }
    }
    return hasSample;
  }

  private boolean isAtSample() {
    return SAMPLES.contains(xml.getLocalName());
  }

  private String attribute(String name) {
    return requireNonNullElse(xml.getAttributeValue(null, name), "").strip();
  }
}
