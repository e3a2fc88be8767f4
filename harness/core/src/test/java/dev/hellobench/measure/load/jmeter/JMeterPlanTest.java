package dev.hellobench.measure.load.jmeter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Load;
import dev.hellobench.testing.Lesson;
import java.io.StringReader;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class JMeterPlanTest {
  private static final String BODY = "//ResponseAssertion[@testname='Body']";

  private static String plan(String path, Optional<String> body, Optional<Integer> requests) {
    return JMeterPlan.of(
        new Load(
            URI.create("https://127.0.0.1:8443"),
            Scenario.of("test", "", path).change().keepAlive(false).expectBody(body).build(),
            40,
            Duration.ofSeconds(30),
            Duration.ofMillis(2500),
            1,
            Optional.empty(),
            requests,
            Optional.empty(),
            false));
  }

  private static String find(String plan, String xpath) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(xpath, new InputSource(new StringReader(plan)));
  }

  private static String property(String plan, String name) throws Exception {
    return find(plan, "//*[@name='" + name + "']");
  }

  @ParameterizedTest
  @CsvSource({
    "ThreadGroup.num_threads, 40",
    "ThreadGroup.duration, 30",
    "LoopController.loops, -1",
    "HTTPSampler.protocol, https",
    "HTTPSampler.domain, 127.0.0.1",
    "HTTPSampler.port, 8443",
    "HTTPSampler.path, /sleep?ms=5&a=%20",
    "HTTPSampler.use_keepalive, false",
    "HTTPSampler.connect_timeout, 2500",
    "HTTPSampler.response_timeout, 2500"
  })
  void thePlanHoldsTheLoad(String name, String value) throws Exception {
    assertThat(property(plan("/sleep?ms=5&a=%20", Optional.empty(), Optional.empty()), name))
        .isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "40, 1", "41, 2", "2147483647, 53687092"})
  void requestsAreSharedAmongTheThreadsAndRoundedUp(int requests, String loops) throws Exception {
    assertThat(property(plan("/", Optional.empty(), Optional.of(requests)), "LoopController.loops"))
        .isEqualTo(loops);
  }

  @Test
  void theBodyIsCheckedOnlyIfOneIsExpected() throws Exception {
    String count = "count(" + BODY + ")";
    assertThat(find(plan("/", Optional.empty(), Optional.empty()), count)).isEqualTo("0");
    assertThat(find(plan("/", Optional.of(""), Optional.empty()), count)).isEqualTo("1");
  }

  @Test
  void theUsersTextIsNeitherMarkupNorAFunctionNorAPattern() throws Exception {
    String body = "</a> & ${__time()} \\${b} a.c %s\r\n\0";
    String plan = plan("/${__time()}?<%", Optional.of(body), Optional.empty());

    assertThat(plan).doesNotContain("${");
    assertThat(property(plan, "HTTPSampler.path")).isEqualTo("/$%7B__time()%7D?%3C%25");
    String pattern = find(plan, BODY + "/collectionProp/stringProp");
    assertThat(body).matches(pattern);
    assertThat(body.replace("a.c", "abc")).doesNotMatch(pattern);
  }

  @Test
  void theLessonsPlanIsTheOneThatItsExperimentRuns() {
    Scenario halfSecond =
        Scenario.of("", "", "/sleep?ms=500")
            .change()
            .expectBody(Optional.of("Hello, World!"))
            .build();
    Load burst =
        new Load(
            URI.create("http://127.0.0.1:8081"),
            halfSecond,
            200,
            Duration.ofMinutes(1),
            Duration.ofMinutes(2),
            1,
            Optional.empty(),
            Optional.of(200),
            Optional.empty(),
            false);

    assertThat(Lesson.FOLDER.resolve("async-servlet.jmx")).hasContent(JMeterPlan.of(burst));
  }
}
