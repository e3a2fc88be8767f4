package dev.hellobench.gate.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.gate.store.GateProfile;
import dev.hellobench.gate.store.PairStacks;
import dev.hellobench.stats.Sides;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MethodGainsTest {
  private static final String HANDLER =
      "java.lang.Thread.run;org.apache.Valve.invoke;com.shop.web.Orders.create";

  /** Each sample is 1 µs, shared by so many requests. */
  private static PairStacks.Samples samples(int requests, Map<String, Long> stacks) {
    return new PairStacks.Samples(stacks, stacks.size(), 1, 1.0 / requests);
  }

  @Test
  void aMethodOfTheServerIsChargedWithTheLibrariesThatItCalls() {
    String audit = HANDLER + ";com.shop.audit.Log.write;tools.jackson.Mapper.write";
    Sides<PairStacks.Samples> samples =
        new Sides<>(
            samples(
                100, Map.of(HANDLER, 1000L, "org.apache.Parser.parse;java.lang.String.trim", 400L)),
            samples(
                50,
                Map.of(
                    HANDLER,
                    520L,
                    audit,
                    20L,
                    "[C2 CompilerThre]",
                    90L,
                    audit + ";java.lang.String.format",
                    80L,
                    "org.apache.Parser.parse;java.lang.String.trim",
                    275L)));

    List<GateProfile.Gain> gains = new MethodGains("com.shop.web.Application").largest(samples);

    assertThat(gains)
        .containsExactly(
            new GateProfile.Gain(
                "com.shop.audit.Log.write", 0, 2, Optional.of("java.lang.String.format")),
            new GateProfile.Gain(
                "org.apache.Parser.parse", 4, 5.5, Optional.of("java.lang.String.trim")));
  }

  @Test
  void aServerWithoutAPackageOwnsOnlyClassesWithoutOne() {
    Sides<PairStacks.Samples> samples =
        new Sides<>(
            samples(1, Map.of()),
            samples(1, Map.of("Shop.answer;Tax.add;org.lib.Money.round", 100L)));

    assertThat(new MethodGains("Shop").largest(samples))
        .extracting(GateProfile.Gain::method)
        .containsExactly("Tax.add");
  }
}
