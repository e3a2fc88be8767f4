package dev.hellobench.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.report.CallStacks;
import dev.hellobench.stats.Point;
import dev.hellobench.testing.Browser;
import dev.hellobench.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The links, tooltips, dialog and search of a page, used with a real browser's mouse. */
class PageControlsIT {
  private static final List<String> SERVERS =
      IntStream.range(0, 14).mapToObj(number -> "thread-per-request-" + number).toList();
  private static final String IS_OPEN = "document.querySelector('dialog').open";
  private static final String CELL = "#chapter-1 tbody td";

  @TempDir static Path folder;
  private static Browser browser;
  private static Path page;

  @BeforeAll
  static void start() throws IOException {
    browser = Needs.browser();
    List<Chapter> chapters = new ArrayList<>();
    for (int number = 1; number <= 6; number++) {
      chapters.add(
          Chapter.of(Chapter.Kind.RESULTS, "Chapter " + number, table(), charts(1 + number % 3)));
    }
    chapters.add(Chapter.of(Chapter.Kind.PROFILES, "Profiles", flameGraph()));
    chapters.add(Chapter.conditions(List.of("A short chapter at the end.")));
    Document.Detail.Text log =
        new Document.Detail.Text("log", "x".repeat(900) + "\nline".repeat(5));
    Document.Detail detail =
        new Document.Detail("row", List.of(new Document.Detail.Round("round", "", List.of(log))));
    page =
        Files.writeString(
            folder.resolve("page.html"),
            new Document("", "test", chapters, List.of(detail)).html());
  }

  private static Grid table() {
    return Grid.of(
        "",
        SERVERS,
        List.of(Column.names("server", name -> name), Column.of("figure", name -> "1,234,567")),
        name -> Optional.of(new Grid.Link(Optional.of(0), Optional.of(0))));
  }

  /** No two lines have a sample at the same moment. */
  private static Block charts(int pairs) {
    List<Chart.Bar> bars = new ArrayList<>();
    List<Chart.Line> lines = new ArrayList<>();
    for (String server : SERVERS) {
      double late = lines.size() / 20.0;
      bars.add(
          new Chart.Bar(
              server, 0, Optional.of(1.0), 1, Optional.empty(), Optional.empty(), "2, 50% errors"));
      lines.add(
          new Chart.Line(
              server,
              "50% errors",
              lines.size(),
              List.of(new Point(late, 1), new Point(5 + late, 2))));
    }
    List<Chart> pair =
        List.of(
            new Chart.Bars("bars", "Bars", "", "x", bars),
            new Chart.Lines(
                "lines", "Lines", "", Chart.Axis.linear("s"), Chart.Axis.linear("y"), lines));
    return new Block.Charts(
        Collections.nCopies(pairs, pair).stream().flatMap(List::stream).toList(),
        "",
        "",
        List.of());
  }

  /**
   * Of 10,000 samples, 4,000 are in a parse that calls itself, and 9 in one that is too narrow to
   * draw.
   */
  private static Block flameGraph() {
    return new Block.FlameGraph(
        "a",
        0,
        "",
        List.of("all", "parse", "run"),
        List.of(
            List.of(0L, 10_000L, 0L),
            List.of(1L, 4000L, 1L),
            List.of(2L, 3000L, 1L),
            List.of(1L, 6000L, 2L),
            List.of(2L, 9L, 1L)));
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void nothingWasLogged() {
    assertThat(browser.console()).isEmpty();
  }

  @Test
  void aLinkInTheContentsLandsOnItsHeading() {
    for (int width : List.of(360, 1280)) {
      for (int link : List.of(4, 7, 8)) {
        browser.open(page, width, "light");
        // The browser's own correction hides a miss in some layouts, but not in all.
        browser.value("document.body.style.overflowAnchor = 'none'");
        browser.click("nav a:nth-child(" + link + ")");
        browser.awaitFrames();
        assertThat(number("document.querySelector(':target h2').getBoundingClientRect().top"))
            .as("link %d at %d px", link, width)
            .isBetween(-1.0, 50.0);
      }
    }
  }

  @Test
  void aTooltipListsEveryServerAndTheLegendShowsErrors() {
    browser.open(page, 1280, "light");
    browser.awaitChartIn("#chapter-1");
    browser.hover("#chapter-1 .chart:nth-child(2) .plot", 150);
    browser.await("document.querySelector('.tip')");

    assertThat(browser.texts(".tip > span")).containsExactlyInAnyOrderElementsOf(SERVERS);
    assertThat(browser.texts(".tip > small"))
        .filteredOn(text -> text.startsWith("measured at 5"))
        .hasSize(SERVERS.size() - 1);
    assertThat(browser.texts("#chapter-1 .legend button"))
        .anyMatch(text -> text.endsWith("request-0 50% errors"));
  }

  @Test
  void aDarkPhoneShowsWholeNamesAndThePalePartOfABarIsPale() {
    browser.open(page, 360, "dark");
    browser.awaitChartIn("#chapter-1");

    assertThat(browser.texts("#chapter-1 .chart:first-child .plot text")).containsAll(SERVERS);
    assertThat(
            browser.texts(
                "#chapter-1 .chart:first-child path[fill='rgb(235,194,201)']:not([fill-opacity])"))
        .as("the first colour, mixed with white")
        .hasSameSizeAs(SERVERS);
    assertThat(number("document.querySelector('tbody th').offsetHeight"))
        .as("one line")
        .isLessThan(35);
  }

  @Test
  void theDialogWrapsLongLinesAndKeepsThePageStill() {
    openDialog();
    double before = number("scrollY");
    browser.turnWheelAt(10, 10);
    browser.turnWheelAt(640, 450);
    browser.awaitFrames();

    assertThat(number("scrollY")).isEqualTo(before);
    assertThat(
            number(
                "(pre => pre.scrollWidth - pre.clientWidth)(document.querySelector('dialog pre'))"))
        .isZero();
  }

  @Test
  void backClosesTheDialogAndStaysOnThePage() {
    openDialog();
    browser.back();

    assertThat(browser.value(IS_OPEN)).isEqualTo(false);
  }

  @Test
  void onlyAClickOutsideClosesTheDialogAndItLeavesNothingForBack() {
    openDialog();
    browser.click("dialog pre");
    assertThat(browser.value(IS_OPEN)).isEqualTo(true);

    browser.clickAt(10, 10);
    assertThat(browser.value(IS_OPEN)).isEqualTo(false);
    browser.await("history.state === null");
    browser.back();
    assertThat(browser.value("location.href")).isEqualTo("about:blank");
  }

  @Test
  void selectingACellDoesNotOpenItsRowButALaterClickDoes() {
    browser.open(page, 1280, "light");
    browser.dragAcross(CELL);
    assertThat(browser.value("getSelection().toString()")).isEqualTo("1,234,567");
    assertThat(browser.value(IS_OPEN)).isEqualTo(false);

    browser.click("#chapter-1 tbody tr:nth-child(3) button");
    assertThat(browser.value(IS_OPEN)).isEqualTo(true);
  }

  @Test
  void aSearchCountsEachSampleOnceEvenWhereItIsNotDrawn() {
    browser.open(page, 1280, "light");
    browser.type(".search input", "Pars");

    assertThat(browser.texts(".flame .match")).containsExactly("parse", "parse");
    assertThat(browser.texts(".search output")).containsExactly("40.1%");
  }

  @Test
  void aDifferentialGraphColoursWhatGainedAndWhatLost() throws IOException {
    Block graph =
        new CallStacks(
                Map.of("run;slow", 50L, "run;fast", 40L, "run;steady", 10L),
                Optional.of(
                    new CallStacks.Baseline(
                        Map.of("run;fast", 50.0, "run;gone", 10.0, "run;steady", 8.0), any -> 5)))
            .flameGraph("a", 0, "");
    browser.open(
        Files.writeString(folder.resolve("gate.html"), Document.ofBlocks(graph).html()),
        1280,
        "light");

    assertThat(browser.texts(".flame .gain")).containsExactly("all samples", "run", "slow");
    assertThat(browser.value("document.querySelector('.flame .loss').title"))
        .isEqualTo("fast: 40.0% (-10.0%)");
  }

  private static void openDialog() {
    browser.open(page, 1280, "light");
    browser.click(CELL);
    assertThat(browser.value(IS_OPEN)).isEqualTo(true);
  }

  private static double number(String expression) {
    return ((Number) browser.value(expression)).doubleValue();
  }
}
