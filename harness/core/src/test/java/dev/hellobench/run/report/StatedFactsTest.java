package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.compare.ConditionDifferences;
import dev.hellobench.compare.RowPairs;
import dev.hellobench.compare.RowPairs.ComparedRun;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.Versions;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.FakeRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A report says of a server only what is true of it, and in words that cannot be misread. */
class StatedFactsTest {
  private static final ServerSpec NETTY = ServerSpec.plain(Catalogue.servers().get("netty"));
  private static final ServerSpec SCRIPT = own("script", OwnServer.Kind.COMMAND);
  private static final ServerSpec APP = own("app", OwnServer.Kind.JAR);

  private static ServerSpec own(String name, OwnServer.Kind kind, String... jvmArgs) {
    OwnServer own = OwnServer.of(kind, "target", Optional.empty());
    return new ServerSpec(
        name,
        own.modelNamed(name),
        List.of(),
        List.of(jvmArgs),
        Optional.empty(),
        false,
        Optional.of(own));
  }

  /** With every library of the build, as older runs have. */
  private static RunRecord run(int jdk, ServerSpec... servers) {
    return run(jdk, Examples.plan(Preset.QUICK, List.of(servers), List.of(40), Optional.empty()));
  }

  private static RunRecord run(int jdk, Plan plan) {
    RunRecord usual = Examples.record(plan);
    return new RunRecord(
        usual.format(),
        usual.started(),
        usual.arguments(),
        Optional.empty(),
        plan,
        usual.machine(),
        new JavaVersion(jdk, jdk + ".0.1", ""),
        Map.of(),
        List.of("-Xms512m", "-Xmx512m", "-XX:+UseParallelGC"),
        usual.pinning(),
        usual.tools(),
        Versions.libraries(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  private static String conditions(ServerSpec... servers) {
    return String.join("\n", Conditions.of(run(17, servers)));
  }

  private static List<String> differencesOnAnotherJdk(ServerSpec server) {
    Sides<Summary> runs =
        new Sides<>(17, 25)
            .map(
                jdk ->
                    Summary.of(
                        new StoredRun(
                            run(jdk, server),
                            List.of(Examples.ok(server.name(), Examples.load(100, 0, 2), true)))));
    return ConditionDifferences.of(RowPairs.of(runs.map(ComparedRun::of)));
  }

  @Test
  void onlyTheLibrariesOfTheBuiltInServersInTheRunAreListed() {
    assertThat(conditions(APP, own("tio-boot", OwnServer.Kind.JAR)))
        .containsPattern("(?m)^Versions: wrk 4, hellobench [^,]+$");
    assertThat(conditions(NETTY, APP))
        .containsPattern("(?m)^Versions: wrk 4, hellobench [^,]+, jackson [^,]+, netty [^,]+$");
  }

  @Test
  void aCommandIsNotListedWithOurJava() {
    assertThat(conditions(SCRIPT)).doesNotContain("Java", "JVM", "17.0.1", "512m", "Parallel");
    assertThat(conditions(NETTY, SCRIPT, APP))
        .contains("Java of netty, app: 17.0.1, -Xms512m -Xmx512m -XX:+UseParallelGC\n");
  }

  @Test
  void aFlagThatAServerReplacesIsNotListedForIt() {
    assertThat(conditions(APP, own("big", OwnServer.Kind.JAR, "-Xmx2g", "-XX:+UseG1GC")))
        .contains(
            "Java of app: 17.0.1, -Xms512m -Xmx512m -XX:+UseParallelGC\n",
            "Java of big: 17.0.1, -Xms512m\n",
            "big = target -Xmx2g -XX:+UseG1GC");
  }

  @Test
  void whereCollectorsAreComparedNoneIsListedForTheWholeRun(@TempDir Path folder) throws Exception {
    Plan plan = FakeRun.plan(folder, "servers: netty\ncollectors: [parallel, g1]", Preset.QUICK);

    assertThat(Conditions.of(run(17, plan))).contains("Java: 17.0.1, -Xms512m -Xmx512m");
  }

  @Test
  void anotherJdkIsADifferenceOnlyForAServerThatRanOnIt() {
    assertThat(differencesOnAnotherJdk(APP)).containsExactly("JDK: 17.0.1 in A; 25.0.1 in B");
    assertThat(differencesOnAnotherJdk(SCRIPT)).isEmpty();
  }
}
