package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * What a scenario sends, apart from its path.
 *
 * @param bodyFile in place of a {@code body}. Its bytes are sent as they are, and never stored
 */
public record Request(
    String method,
    Map<String, String> headers,
    Optional<String> body,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> bodyFile) {
  public static final Request GET =
      new Request("GET", Map.of(), Optional.empty(), Optional.empty());

  public Request {
    headers = Collections.unmodifiableMap(new TreeMap<>(headers));
  }

  /** Its answer announces a body, and has none. */
  public boolean asksForHeadAlone() {
    return method.equals("HEAD");
  }

  public boolean hasBody() {
    return body.isPresent() || bodyFile.isPresent();
  }

  public long bodyLength() {
    return bodyFile.map(file -> new File(file).length()).orElseGet(() -> (long) bodyBytes().length);
  }

  public byte[] bodyBytes() {
    try {
      return bodyFile.isPresent()
          ? Files.readAllBytes(Path.of(bodyFile.get()))
          : body.orElse("").getBytes(UTF_8);
    } catch (IOException e) {
      throw new UsageException(
          "cannot read the body from {0}. Check the path and the permissions.", bodyFile.get());
    }
  }

  Request withHeaders(Map<String, String> others) {
    return new Request(method, others, body, bodyFile);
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
    return new Request(method, changed, body.map(text -> change.apply("", text)), bodyFile);
  }
}
