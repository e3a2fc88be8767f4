package dev.hellobench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.importer.ImportRecord;
import dev.hellobench.importer.ImportReport;
import dev.hellobench.importer.Imported;
import dev.hellobench.importer.RowNamer;
import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.Importer;
import dev.hellobench.importer.read.KeptLines;
import dev.hellobench.testing.SavedOutputs;
import dev.hellobench.text.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Any bytes give the same sane results however they arrive, and every report can show those. */
public final class ImportFuzz {
  static final List<String> EXAMPLES =
      List.of(
          "$ wrk -t2 -c40 -R 2k http://localhost/\n" + WrkFuzz.EXAMPLES.get(1),
          "$ ab -k -c 40 -t 20 http://localhost/\n" + AbFuzz.EXAMPLES.get(1),
          "> sb -c 4 -u http://localhost/\n" + SbFuzz.EXAMPLES.get(1),
          JtlFuzz.EXAMPLES.get(1),
          SavedOutputs.XML_JTL,
          SavedOutputs.SUMMARISER,
          SavedOutputs.AGGREGATE,
          SavedOutputs.JSTAT,
          "```\n" + SavedOutputs.WRK + "```\n" + SavedOutputs.AGGREGATE + SavedOutputs.WRK);

  private ImportFuzz() {}

  public static void main(String[] arguments) throws IOException {
    Corpus.save(EXAMPLES, arguments[0]);
  }

  /** Jazzer calls this first. Loading the reports' classes could otherwise look like a hang. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput(SavedOutputs.WRK.getBytes(UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    FoundResults whole = SavedOutputs.read(bytes);
    FoundResults pieced = inPieces(bytes);
    assertThat(pieced.recordings()).isEqualTo(whole.recordings());
    assertThat(pieced.refusals()).isEqualTo(whole.refusals());
    Invariants.check(whole.recordings());
    if (!whole.recordings().isEmpty()) {
      render(new RowNamer().name("saved.txt", whole.recordings()));
    }
  }

  private static void render(List<Imported> results) {
    ImportReport printed = new ImportReport(results);
    assertThat(printed.terminal() + printed.json()).doesNotContainPattern("[\\p{Cc}&&[^\n]]");
    Map<String, String> files =
        printed
            .files(ImportRecord.of(Instant.EPOCH, List.of(), Map.of(), Language.EN), Map.of())
            .all();
    // Half of a surrogate pair could not be written to a file.
    assertThat(files.values()).allMatch(UTF_8.newEncoder()::canEncode);
    assertThat(files.get("report.html")).endsWith("</html>\n");
  }

  /** Reads a few bytes at a time, as from a pipe. */
  private static FoundResults inPieces(byte[] bytes) {
    Random random = new Random(Arrays.hashCode(bytes));
    try {
      return Importer.read(
          new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
              return super.read(into, offset, Math.min(length, 1 + random.nextInt(40)));
            }
          },
          KeptLines.none());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
