package dev.hellobench.run.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.testing.Folders;
import java.io.IOException;
import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The advice from the stored run of choose, whose large differences are known. */
class AdviceTest {
  private static List<String> sentences;

  @BeforeAll
  static void readTheRun() throws IOException {
    Summary summary = Summary.of(RunFolder.open(Folders.published("reference/choose")).read());
    sentences =
        new Advice(Criterion.allOf(summary.record().plan(), summary.sections())).sentences();
  }

  private static String about(String server) {
    return sentences.stream()
        .filter(text -> text.contains(" " + server + " "))
        .findAny()
        .orElseThrow();
  }

  @Test
  void itSaysWhereThePoolLeavesNoDifference() {
    assertThat(sentences)
        .filteredOn(text -> text.contains("The model makes no difference"))
        .singleElement(InstanceOfAssertFactories.STRING)
        .startsWith("small-pool: the pool of 10 connections is the limit");
  }

  @Test
  void eachServerGetsItsLargestWeakness() {
    assertThat(about("servlet-sync")).contains("Avoid it if other requests must go on");
    assertThat(about("netty")).contains("Avoid it if slow requests must not delay quick ones");
  }

  @Test
  void aServerIsNotRecommendedForANeedInWhichItLosesOneLine() {
    assertThat(about("netty")).startsWith("Choose netty if CPU time is scarce");
    assertThat(about("virtual-threads").split("Avoid", -1)[0]).doesNotContain("CPU time");
  }
}
