package dev.hellobench.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.results.Preset;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.ClaimVerdict;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.Suite;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.Lesson;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the lessons quote is what the code and the stored runs say. */
class LessonsTest {
  private static final String LESSONS = "dev.hellobench.testing.Lesson#all";
  private static final Pattern FIGURE = Pattern.compile("[0-9]+([.,][0-9]+)*%?");

  @ParameterizedTest
  @MethodSource("experiments")
  void itsTablesInBothLanguagesAreFromItsStoredRun(Lesson lesson) throws Exception {
    Summary summary = Summary.of(RunFolder.open(lesson.reference()).read());
    String english = Reports.terminal(summary);

    assertTablesAreFrom(english, lesson, "server ");
    assertTablesAreFrom(
        Messages.in(Language.ZH, () -> Reports.terminal(summary)), lesson.inChinese(), "服务器 ");
    assertThat(english.lines()).allMatch(line -> line.length() <= 100);
  }

  @ParameterizedTest
  @CsvSource({
    "choose, EN",
    "choose, ZH",
    "collectors, EN",
    "collectors, ZH",
    "gateway, EN",
    "gateway, ZH"
  })
  void itsTableIsTheFirstOfItsReport(String name, Language language) throws Exception {
    Lesson lesson = new Lesson(name);
    Summary summary = Summary.of(RunFolder.open(lesson.reference()).read());
    String report = Messages.in(language, () -> Reports.files(summary).all().get("summary.md"));
    String table =
        Stream.of(report.split("\n\n", -1))
            .filter(block -> block.startsWith("|"))
            .findFirst()
            .orElseThrow();

    assertThat(table.lines()).hasSizeGreaterThan(3);
    assertThat((language == Language.ZH ? lesson.inChinese() : lesson).text()).contains(table);
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void itsStoredRunIsOneOfTodaysSuite(Lesson lesson) throws Exception {
    Plan stored = RunFolder.open(lesson.reference()).read().record().plan();
    Plan today = suite(lesson).plan(stored.preset(), Choices.NONE, List.of(), 1);

    assertThat(stored.claims())
        .usingRecursiveComparison()
        .ignoringFields("text", "note")
        .isEqualTo(today.claims());
    assertThat(stored.servers()).isEqualTo(today.servers());
  }

  @ParameterizedTest
  @MethodSource("experiments")
  void eachClaimOfItsSuiteHasItsRowsUnderTheFullPreset(Lesson lesson) {
    Plan plan = suite(lesson).plan(Preset.FULL, Choices.NONE, List.of(), 1);

    assertThat(ClaimResult.foreseen(plan))
        .isNotEmpty()
        .flatExtracting(ClaimResult::missing)
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void itsCodeIsInTheFilesThatItLinksTo(Lesson lesson) throws Exception {
    StringBuilder linked = new StringBuilder();
    for (Path file : lesson.links()) {
      assertThat(file).exists();
      if (file.toString().endsWith(".java")) {
        linked.append(Files.readString(file));
      }
    }

    assertThat(lesson.blocks("java").stream().flatMap(String::lines))
        .isNotEmpty()
        .allSatisfy(line -> assertThat(linked).containsIgnoringWhitespaces(line));
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void itsChineseVersionHasTheSameCodeAndCommands(Lesson lesson) throws Exception {
    Lesson chinese = lesson.inChinese();
    assertThat(chinese.blocks("java")).isEqualTo(lesson.blocks("java"));
    assertThat(chinese.blocks("sh"))
        .isEqualTo(
            lesson.blocks("sh").stream()
                .map(
                    block ->
                        block.replaceAll("(?m)^scripts/hellobench (run|doctor).*", "$0 --lang zh"))
                .toList());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsChineseVersionHasTheSameFiguresInEachSection(Lesson page) throws Exception {
    assertThat(figures(page.inChinese())).isEqualTo(figures(page));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsTwoVersionsLinkToEachOtherAndToTheSameFiles(Lesson page) throws Exception {
    Lesson chinese = page.inChinese();
    assertThat(page.links()).contains(chinese.file());
    assertThat(chinese.links()).contains(page.file()).allMatch(Files::exists);
    assertThat(chinese.links())
        .extracting(Path::getFileName)
        .isEqualTo(page.links().stream().map(Path::getFileName).toList());
  }

  @Test
  void theirCostsComeFromTheStoredMicrobenchmarks() throws Exception {
    double thread = cost("platform-thread", "cpu_us_per_op");
    double pool = cost("pool", "cpu_us_per_op");
    double gap =
        fairCpu("three-sockets", "thread-per-request") - fairCpu("three-sockets", "fixed-pool");
    double json = cost("json-fastjson2", "cpu_us_per_op");

    assertQuotes("three-sockets", thread, pool, thread - pool, gap);
    // As a percentage of the wait of 20 ms.
    assertQuotes("slow-handler", thread, Math.rint(thread / 20) / 10);
    assertQuotes("gc-pressure", cost("platform-thread", "alloc_bytes_per_op"));
    assertQuotes("async-servlet", pool);
    assertQuotes(
        "many-connections",
        json,
        Math.rint(1000 * json / fairCpu("many-connections", "tio-boot")) / 10);
  }

  @Test
  void theExampleExperimentInTheDocsCanBeJudged(@TempDir Path folder) throws Exception {
    String yaml =
        Files.readString(Execution.HOME.resolve("docs/experiments.md")).split("```(yaml)?")[1];
    StoredRun run =
        FakeRun.run(
            FakeRun.withTools(FakeRun.plan(folder, yaml, Preset.QUICK), "wrk"),
            (trial, seen) -> seen.rate = trial.server().equals("large") ? 2000 : 500);

    assertThat(Summary.of(run).verdicts())
        .extracting(ClaimResult::outcome)
        .containsExactly(ClaimVerdict.HOLDS);
  }

  static Stream<Lesson> experiments() throws IOException {
    return Lesson.all().stream()
        .filter(lesson -> !List.of("choose", "collectors", "gateway").contains(lesson.name()));
  }

  static Stream<Lesson> pages() throws IOException {
    return Stream.concat(
        Stream.of(new Lesson("README"), new Lesson("../own-server")), Lesson.all().stream());
  }

  /** Sorted, since a translation may put them in another order. */
  private static List<List<String>> figures(Lesson page) throws IOException {
    return Stream.of(page.text().split("\n## "))
        .map(section -> FIGURE.matcher(section).results().map(MatchResult::group).sorted().toList())
        .toList();
  }

  private static Suite suite(Lesson lesson) {
    return Suite.read(Execution.HOME.resolve("harness/suites/" + lesson.name() + ".yaml"));
  }

  private static void assertTablesAreFrom(String report, Lesson lesson, String firstHeading)
      throws IOException {
    assertThat(lesson.blocks("text").stream().filter(block -> block.startsWith(firstHeading)))
        .isNotEmpty()
        .allSatisfy(table -> Figures.assertTableIsFrom(report, table));
  }

  /** The figures are in the lesson's paragraph that links to the microbenchmarks. */
  private static void assertQuotes(String lesson, double... figures) throws IOException {
    assertThat(
            Stream.of(new Lesson(lesson).text().split("\n\n"))
                .filter(paragraph -> paragraph.contains("micro.md"))
                .flatMap(paragraph -> Figures.in(paragraph).stream()))
        .as(lesson)
        .containsAll(DoubleStream.of(figures).mapToObj(Numbers::forPeople).toList());
  }

  private static double cost(String benchmark, String column) throws IOException {
    return cell("micro", row -> row.get("benchmark").equals(benchmark), column);
  }

  private static double fairCpu(String lesson, String server) throws IOException {
    return cell(
        lesson,
        row -> row.get("server").equals(server) && row.get("part").equals("fair"),
        "cpu_us_per_request");
  }

  private static double cell(String run, Predicate<Map<String, String>> wanted, String column)
      throws IOException {
    Path zip = Execution.HOME.resolve("results/reference/" + run + "/run.zip");
    List<Map<String, String>> rows =
        Csv.rows(
            run.equals("micro")
                ? Folders.textInZip(zip, "summary.csv")
                : Reports.files(
                        Summary.of(RunFolder.open(Folders.published("reference/" + run)).read()))
                    .all()
                    .get("summary.csv"));
    return Csv.number(rows.stream().filter(wanted).findAny().orElseThrow(), column);
  }
}
