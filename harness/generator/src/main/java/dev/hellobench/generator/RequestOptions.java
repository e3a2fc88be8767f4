package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.common.launch.Bounded;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for one kind of request. In a mix, each kind starts with --weight. */
final class RequestOptions {
  @Option(names = "--weight", converter = Bounded.Positive.class, paramLabel = "N")
  private int weight = 1;

  @Option(names = "--method", paramLabel = "NAME")
  private String method = "GET";

  @Option(
      names = "--expect-status",
      paramLabel = "N",
      description = "The expected status. By default, any 2xx.")
  private @Nullable Integer expectStatus;

  @Option(
      names = "--header",
      paramLabel = "TEXT",
      description = "A request header, as Name: value.")
  private List<String> headers = new ArrayList<>();

  @Option(names = "--body", paramLabel = "TEXT", description = "The request's body.")
  private @Nullable String body;

  @Option(names = "--body-file", paramLabel = "FILE")
  private @Nullable Path bodyFile;

  @Option(
      names = "--body-from-input",
      description = "Read the body from the next line of standard input, in Base64.")
  private boolean bodyFromInput;

  @Option(names = "--expect-body", paramLabel = "TEXT", description = "The expected body.")
  private @Nullable String expectBody;

  // The same options in Base64, because some systems change quotes or Chinese text in arguments.
  @Option(names = "--header-base64", paramLabel = "TEXT")
  private List<String> headersInBase64 = new ArrayList<>();

  @Option(names = "--body-base64", paramLabel = "TEXT")
  private @Nullable String bodyInBase64;

  @Option(names = "--expect-body-base64", paramLabel = "TEXT")
  private @Nullable String expectBodyInBase64;

  RequestSpec spec(BufferedReader input) throws IOException {
    Optional<byte[]> content =
        bodyFile != null
            ? Optional.of(Files.readAllBytes(bodyFile))
            : bytes(body, bodyFromInput ? input.readLine() : bodyInBase64);
    Stream<String> decoded =
        headersInBase64.stream()
            .map(header -> new String(Base64.getDecoder().decode(header), UTF_8));
    return new RequestSpec(
        weight,
        method,
        Stream.concat(headers.stream(), decoded).toList(),
        content.map(RequestSpec::direct),
        Optional.ofNullable(expectStatus),
        bytes(expectBody, expectBodyInBase64));
  }

  private static Optional<byte[]> bytes(@Nullable String plain, @Nullable String inBase64) {
    return Optional.ofNullable(plain)
        .map(text -> text.getBytes(UTF_8))
        .or(() -> Optional.ofNullable(inBase64).map(Base64.getDecoder()::decode));
  }
}
