package dev.hellobench.fuzz;

import dev.hellobench.micro.JmhFuzz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The properties of scripts/fuzz.sh, on as many inputs as each build has time for. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedOutputTest {
  @Test
  void wrksReportGivesSaneFiguresOrIsRefused() {
    Damage.check(WrkFuzz.EXAMPLES, 300, WrkFuzz::fuzzerTestOneInput);
  }

  @Test
  void absReportGivesSaneFiguresOrIsRefused() {
    Damage.check(AbFuzz.EXAMPLES, 300, AbFuzz::fuzzerTestOneInput);
  }

  @Test
  void sbsReportGivesSaneFiguresOrIsRefused() {
    Damage.check(SbFuzz.EXAMPLES, 300, SbFuzz::fuzzerTestOneInput);
  }

  @Test
  void aJtlGivesSaneFiguresOrIsRefused() {
    Damage.check(JtlFuzz.EXAMPLES, 150, JtlFuzz::fuzzerTestOneInput);
  }

  @Test
  void theGeneratorsJsonGivesSaneFiguresOrIsRefused() {
    Damage.check(BuiltinFuzz.EXAMPLES, 300, BuiltinFuzz::fuzzerTestOneInput);
  }

  @Test
  void jstatsRowsGiveSaneFiguresOrNone() {
    Damage.check(JstatFuzz.EXAMPLES, 200, JstatFuzz::fuzzerTestOneInput);
  }

  @Test
  void jmhsResultGivesSaneFiguresOrFailsTheBenchmark() {
    Damage.check(JmhFuzz.EXAMPLES, 300, JmhFuzz::fuzzerTestOneInput);
  }

  @Test
  void whateverIsImportedIsSaneAndCanBeShown() {
    Damage.check(ImportFuzz.EXAMPLES, 48, ImportFuzz::fuzzerTestOneInput);
  }
}
