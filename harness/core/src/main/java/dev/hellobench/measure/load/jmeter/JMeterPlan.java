package dev.hellobench.measure.load.jmeter;

import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.load.Load;
import dev.hellobench.secret.Placeholders;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** A load as a JMeter test plan, of stock elements only, so that any JMeter can open and run it. */
final class JMeterPlan {
  static final String ENGINE_THREADS = "hellobench.threads";
  static final String ENGINE_NAME = "hellobench.engine";

  /** Settings that a plan cannot hold. These win over an installation's own user.properties. */
  static final String SETTINGS =
      """
      # Listen on no port.
      jmeterengine.nongui.port=0
      beanshell.server.port=0

      # Keep a connection for as long as the server does, not for a minute. Hide no failure.
      httpclient4.time_to_live=-1
      httpclient4.idletimeout=0
      httpclient4.retrycount=0

      # More than any expected body. Keeping a large one whole would fill the heap.
      httpsampler.max_bytes_to_store_per_request=262144
      sampleresult.default.encoding=UTF-8

      # A short line for each request: its start, time, label, status, message and success.
      sampleresult.timestamp.start=true
      jmeter.save.saveservice.output_format=csv
      jmeter.save.saveservice.default_delimiter=,
      jmeter.save.saveservice.print_field_names=true
      jmeter.save.saveservice.timestamp_format=ms
      jmeter.save.saveservice.autoflush=false
      jmeter.save.saveservice.time=true
      jmeter.save.saveservice.label=true
      jmeter.save.saveservice.response_code=true
      jmeter.save.saveservice.response_message=true
      jmeter.save.saveservice.successful=true
      jmeter.save.saveservice.assertion_results_failure_message=false
      jmeter.save.saveservice.bytes=false
      jmeter.save.saveservice.connect_time=false
      jmeter.save.saveservice.data_type=false
      jmeter.save.saveservice.idle_time=false
      jmeter.save.saveservice.latency=false
      jmeter.save.saveservice.sent_bytes=false
      jmeter.save.saveservice.thread_counts=false
      jmeter.save.saveservice.thread_name=false
      jmeter.save.saveservice.url=false
      """;

  // Each element is followed by a hashTree of its children. A thread that is not the "same user"
  // would open a new connection for each request.
  private static final String PLAN =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <jmeterTestPlan version="1.2" properties="5.0" jmeter="5.6.3">
        <hashTree>
          <TestPlan guiclass="TestPlanGui" testclass="TestPlan" testname="hellobench">
            <elementProp name="TestPlan.user_defined_variables" elementType="Arguments" guiclass="ArgumentsPanel" testclass="Arguments">
              <collectionProp name="Arguments.arguments"/>
            </elementProp>
          </TestPlan>
          <hashTree>
            <ThreadGroup guiclass="ThreadGroupGui" testclass="ThreadGroup" testname="Connections">
              <stringProp name="ThreadGroup.num_threads">%s</stringProp>
              <stringProp name="ThreadGroup.ramp_time">0</stringProp>
              <boolProp name="ThreadGroup.scheduler">true</boolProp>
              <stringProp name="ThreadGroup.duration">%s</stringProp>
              <boolProp name="ThreadGroup.same_user_on_next_iteration">true</boolProp>
              <stringProp name="ThreadGroup.on_sample_error">continue</stringProp>
              <elementProp name="ThreadGroup.main_controller" elementType="LoopController" guiclass="LoopControlPanel" testclass="LoopController">
                <stringProp name="LoopController.loops">%s</stringProp>
                <boolProp name="LoopController.continue_forever">false</boolProp>
              </elementProp>
            </ThreadGroup>
            <hashTree>
      %s      </hashTree>
          </hashTree>
        </hashTree>
      </jmeterTestPlan>
      """;

  private static final String REQUEST =
      """
      <HTTPSamplerProxy guiclass="HttpTestSampleGui" testclass="HTTPSamplerProxy" testname="%s">
        <stringProp name="HTTPSampler.method">%s</stringProp>
        <stringProp name="HTTPSampler.protocol">%s</stringProp>
        <stringProp name="HTTPSampler.domain">%s</stringProp>
        <stringProp name="HTTPSampler.port">%s</stringProp>
        <stringProp name="HTTPSampler.path">%s</stringProp>
        <boolProp name="HTTPSampler.use_keepalive">%s</boolProp>
        <stringProp name="HTTPSampler.connect_timeout">%s</stringProp>
        <stringProp name="HTTPSampler.response_timeout">%s</stringProp>
        <boolProp name="HTTPSampler.follow_redirects">false</boolProp>
        <boolProp name="HTTPSampler.auto_redirects">false</boolProp>
        <stringProp name="HTTPSampler.implementation">HttpClient4</stringProp>
        <boolProp name="HTTPSampler.postBodyRaw">%s</boolProp>
        <elementProp name="HTTPsampler.Arguments" elementType="Arguments" guiclass="HTTPArgumentsPanel" testclass="Arguments">
          <collectionProp name="Arguments.arguments">%s</collectionProp>
        </elementProp>
      </HTTPSamplerProxy>
      <hashTree>
      %s</hashTree>
      """;

  private static final String BODY =
      """
      <elementProp name="" elementType="HTTPArgument">\
      <boolProp name="HTTPArgument.always_encode">false</boolProp>\
      <stringProp name="Argument.value">%s</stringProp></elementProp>\
      """;

  private static final String HEADERS =
      """
      <HeaderManager guiclass="HeaderPanel" testclass="HeaderManager" testname="Headers">
        <collectionProp name="HeaderManager.headers">
      %s  </collectionProp>
      </HeaderManager>
      <hashTree/>
      """;

  private static final String HEADER =
      """
      <elementProp name="" elementType="Header">
        <stringProp name="Header.name">%s</stringProp>
        <stringProp name="Header.value">%s</stringProp>
      </elementProp>
      """;

  // "Asserion" is JMeter's own spelling.
  private static final String ASSERTION =
      """
      <ResponseAssertion guiclass="AssertionGui" testclass="ResponseAssertion" testname="%s">
        <stringProp name="Assertion.test_field">Assertion.%s</stringProp>
        <intProp name="Assertion.test_type">%s</intProp>
        <boolProp name="Assertion.assume_success">%s</boolProp>
        <collectionProp name="Asserion.test_strings">
          <stringProp name="expected">%s</stringProp>
        </collectionProp>
      </ResponseAssertion>
      <hashTree/>
      """;

  private static final int MATCHES = 1;
  private static final int CONTAINS_NOT = 6;
  private static final int EQUALS = 8;

  private static final int UNTIL_THE_END = -1;

  private static final Pattern NOT_IN_A_URI =
      Pattern.compile("[\"#<>\\[\\\\\\]^`{|}]|%(?!\\p{XDigit}{2})");
  private static final Pattern SPECIAL_IN_A_PATTERN = Pattern.compile("[\\\\^$.|?*+()\\[\\]{}]");
  private static final Pattern CONTROL_CHARACTER = Pattern.compile("\\p{Cc}");

  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private JMeterPlan() {}

  static String of(Load load) {
    return of(load, Integer.toString(load.connections()), load.scenario().sends().method());
  }

  /** Every engine runs the whole plan, so each takes its share and its name from its properties. */
  static String forEngines(Load load) {
    return of(load, "${__P(" + ENGINE_THREADS + ")}", "${__P(" + ENGINE_NAME + ")}");
  }

  private static String of(Load load, String threads, String label) {
    int loops =
        load.requests()
            .map(requests -> (requests - 1) / load.connections() + 1)
            .orElse(UNTIL_THE_END);
    return PLAN.formatted(
        threads, load.duration().toSeconds(), loops, request(load, label).indent(8));
  }

  private static String request(Load load, String label) {
    Scenario scenario = load.scenario();
    Request request = scenario.sends();
    // By itself, JMeter takes any status below 400 for a success, and no other.
    String status = scenario.expectStatus().map(String::valueOf).orElse("2..");
    String children =
        headers(request)
            + ASSERTION.formatted(
                "Status", "response_code", MATCHES, scenario.expectStatus().isPresent(), status)
            + scenario.expectBody().map(JMeterPlan::bodyAssertion).orElse("");
    int port = ServerUrl.port(load.server());
    return REQUEST.formatted(
        label,
        request.method(),
        load.server().getScheme(),
        load.server().getRawAuthority().replaceFirst(":[0-9]+$", ""),
        port,
        inXml(path(scenario.path())),
        scenario.keepAlive(),
        load.timeout().toMillis(),
        load.timeout().toMillis(),
        request.body().isPresent(),
        request.body().map(body -> BODY.formatted(inXml(body))).orElse(""),
        children.indent(2));
  }

  private static String headers(Request request) {
    String each =
        request.headers().entrySet().stream()
            .map(header -> HEADER.formatted(header.getKey(), inXml(header.getValue())))
            .collect(joining());
    return each.isEmpty() ? "" : HEADERS.formatted(each.indent(4));
  }

  /** On one line, so that indenting the plan leaves it as it is. */
  private static String inXml(String text) {
    return StringEscapeUtils.escapeXml10(text).replace("\r", "&#13;").replace("\n", "&#10;");
  }

  /** JMeter refuses what a URI may not hold. Without braces, there is no function call either. */
  private static String path(String path) {
    return inHex(NOT_IN_A_URI, "%", path);
  }

  /**
   * A pattern, because JMeter would run a ${...} in plain text, and would keep the backslash that
   * prevents this as a part of the text.
   */
  private static String bodyAssertion(String body) {
    if (body.isEmpty()) {
      // An empty body fails every assertion but a negated one.
      return ASSERTION.formatted("Body", "response_data", CONTAINS_NOT, false, "(?s).");
    }
    if (Placeholders.hasMarks(body)) {
      // The value that a reader gives for it is plain text, and no pattern.
      return ASSERTION.formatted("Body", "response_data", EQUALS, false, body);
    }
    String quoted = SPECIAL_IN_A_PATTERN.matcher(body).replaceAll("\\\\$0");
    String pattern = inHex(CONTROL_CHARACTER, "\\x", quoted); // XML cannot hold most of them.
    return ASSERTION.formatted("Body", "response_data", MATCHES, false, inXml(pattern));
  }

  private static String inHex(Pattern characters, String prefix, String text) {
    return characters
        .matcher(text)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(prefix + HEX.toHexDigits((byte) match.group().charAt(0))));
  }
}
