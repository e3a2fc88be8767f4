package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** What a scenario sends, apart from its path. */
public record Request(String method, Map<String, String> headers, Optional<String> body) {
  public static final Request GET = new Request("GET", Map.of(), Optional.empty());

  public Request {
    headers = Collections.unmodifiableMap(new TreeMap<>(headers));
  }

  /** Its answer announces a body, and has none. */
  public boolean asksForHeadAlone() {
    return method.equals("HEAD");
  }

  public byte[] bodyBytes() {
    return body.orElse("").getBytes(UTF_8);
  }

  /** The headers as they are sent: "Name: value". */
  public List<String> headerLines() {
    return headers.entrySet().stream()
        .map(header -> header.getKey() + ": " + header.getValue())
        .toList();
  }

  Request withTexts(BinaryOperator<String> change) {
    Map<String, String> changed = new TreeMap<>(headers);
    changed.replaceAll(change);
    return new Request(method, changed, body.map(text -> change.apply("", text)));
  }
}
