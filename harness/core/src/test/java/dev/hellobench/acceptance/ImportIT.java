package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SavedOutputs;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ImportIT {
  @TempDir private Path folder;

  private Execution.Ended hellobench(String... args) throws IOException {
    return Execution.run(Execution.hellobench(folder, args));
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder.resolve("run"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file, Files.readString(file));
      }
    }
    return contents;
  }

  @Test
  void anImportWithoutAResultDeletesNoFileOfTheUsers() throws IOException {
    Path notes =
        Files.writeString(
            Files.createDirectories(folder.resolve("mine")).resolve("notes.txt"), "no output");
    Execution.Ended ended =
        Execution.run(
            Execution.hellobench(folder, "import", "mine/notes.txt", "--out", "mine/new/.."));
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(notes).hasContent("no output");
  }

  @Test
  void aFileWithoutAResultIsExitTwoAndTheOthersAreStillPrinted() throws IOException {
    Path piped =
        Files.writeString(
            folder.resolve("piped"),
            SavedOutputs.SB.replace("Status 200:    3000", "Status 303: 1200\nStatus 200: 1800"));
    Files.writeString(folder.resolve("empty.txt"), "");
    Execution.Ended ended =
        Execution.run(
            Execution.hellobench(
                    folder, "import", "--lang", "en", "--json", "empty.txt", "-", "absent.txt")
                .redirectInput(piped.toFile()));
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err())
        .contains("empty.txt contains no output", "absent.txt cannot be read")
        .doesNotContain("Exception");
    assertThat(ended.out())
        .hasLineCount(1)
        .contains(
            "\"tool\":\"sb\"",
            "\"completed\":3000,",
            "\"failed\":1200,",
            "\"ok_rps\":59.9",
            "\"young_gcs\":null",
            "40% of these requests failed: sb reports a client exception as status 303");
  }

  @Test
  void anImportedRunKeepsWhatItReadStatesNothingUnknownAndIsRebuiltTheSame() throws IOException {
    String notes = String.join("\nThen:\n", SavedOutputs.ALL) + SavedOutputs.WRK;
    Files.writeString(folder.resolve("notes.md"), notes);
    assertThat(hellobench("import", "--lang", "en", "notes.md", "--out", "run").exitCode())
        .isZero();
    Path run = folder.resolve("run");
    assertThat(Files.readString(run.resolve("inputs/1-notes.md")))
        .contains(SavedOutputs.WRK)
        .doesNotContain("Then:");
    assertThat(run.resolve("trials/001-notes.md_1-imported-wrk-c40-r1/wrk.txt"))
        .hasContent(SavedOutputs.WRK);
    assertThat(Files.readString(run.resolve("summary.md")))
        .contains("| young GCs |", ":71 | 7 |", "sb, connections unknown")
        .doesNotContain("Machine:", "preset", "Connections kept alive");
    JsonNode summary = Json.MAPPER.readTree(run.resolve("summary.json"));
    assertThat(summary.path("rows")).hasSize(8).allMatch(row -> row.path("rank").isNull());
    assertThat(summary.path("run").propertyNames())
        .contains("imported")
        .doesNotContain("machine", "jdk", "plan");

    Map<Path, String> before = contents();
    Files.delete(run.resolve("report.html"));
    Files.delete(run.resolve("summary.csv"));
    assertThat(hellobench("report", "run").exitCode()).isZero();
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  @Tag("slow")
  void noSecretAndNoRemarkReachesAFileOrAnOutput() throws IOException {
    String url = "http://ann:LEAK|1@localhost:8801/a?ms=20&api_key=LEAK2";
    String notes =
        String.join(
            "\nMy LEAK is private.\n",
            "LEAK@laptop:~$ wrk -c40 -H 'X-From: https://LEAK/' -H \"Authorization: Bearer LEAK\" '"
                + url
                + "' # LEAK\n"
                + SavedOutputs.WRK
                    .replace("http://127.0.0.1:8801/hello", url)
                    .replace("2000.50", "2000.50 <- tell LEAK"),
            "ab -k -A ann:LEAK -CLEAK -C id=LEAK -c 40 http://localhost/json?token=LEAK\n"
                + SavedOutputs.AB.replace("/json", "/json?token=LEAK"),
            "sb -u " + url + " -c 4\n" + SavedOutputs.SB.replace("Status 200:    3000\n", ""),
            "unable to connect to localhost:80 while at " + url,
            SavedOutputs.SUMMARISER.replaceAll("(?m)^(.+)$", "LEAK: $1 LEAK"),
            SavedOutputs.AGGREGATE
                .replace("Home page", "GET /a?password=LEAK")
                .replace("sec\n", "sec,For LEAK\n")
                .replace("7.00\n", "7.00,LEAK\n"),
            SavedOutputs.JTL
                .replace("Home", "GET /a?api_key=LEAK")
                .replace("OK", "LEAK")
                .replace("Threads\n", "Threads,URL\n")
                .replace(",2\n", ",2,http://localhost/LEAK\n"),
            SavedOutputs.XML_JTL
                .replace("\"Home\"", "\"http://ann:LEAK@localhost/\"")
                .replace("BODY", "LEAK\nRequests/sec: 5 LEAK")
                .replace("<responseData", "<cookies>id=LEAK</cookies><responseData"),
            SavedOutputs.JSTAT.replace("\n", " LEAK\n"));
    Files.writeString(folder.resolve("notes.md"), notes);
    Files.writeString(folder.resolve("diary.md"), "LEAK");
    Execution.Ended ended = hellobench("import", "--json", "notes.md", "diary.md", "--out", "run");
    assertThat(ended.out())
        .hasLineCount(8)
        .contains("http://***@localhost:8801/a?ms=20&api_key=***");
    assertThat(ended.out() + ended.err()).doesNotContain("LEAK");
    assertThat(contents())
        .allSatisfy((file, text) -> assertThat(file + text).doesNotContain("LEAK"));
    assertThat(folder.resolve("run/inputs").toFile().list()).containsExactly("1-notes.md");
  }

  @Test
  @Tag("slow")
  void anXmlJtlFarLargerThanTheHeapIsReadAndKept() throws IOException {
    String body = "&lt;p&gt;" + "x".repeat(2000);
    try (Writer out = Files.newBufferedWriter(folder.resolve("large.jtl"))) {
      out.write("<testResults>\n");
      for (int index = 0; index < 50_000; index++) {
        out.write("<httpSample t=\"4\" ts=\"" + (1_700_000_000_001L + index) + "\" s=\"true\">");
        out.write("<responseData>" + body + "</responseData></httpSample>\n");
      }
      out.write("</testResults>\n");
    }
    ProcessBuilder small =
        Execution.hellobench(folder, "import", "--json", "large.jtl", "--out", "run");
    small.environment().put("JDK_JAVA_OPTIONS", "-Xmx48m");
    assertThat(Execution.run(small).out()).contains("\"completed\":50000,");
    assertThat(Files.readAllLines(folder.resolve("run/inputs/1-large.jtl"))).hasSize(50_002);
  }

  @Test
  void anImportWithoutAnyResultLeavesNoFolder() throws IOException {
    Files.writeString(folder.resolve("cut.txt"), SavedOutputs.WRK.substring(0, 100));
    Execution.Ended ended = hellobench("import", "--lang", "en", "cut.txt", "--out", "run");
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("cut.txt, line 1");
    assertThat(folder.resolve("run")).doesNotExist();
  }
}
