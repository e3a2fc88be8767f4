package dev.hellobench.measure.http;

import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The contract's rules on what is answered. */
final class EndpointChecks {
  static final String HELLO = "Hello, World!";
  static final String JSON = "{\"message\":\"Hello, World!\"}";
  // Worked out apart from the servers' code: SHA-256 of the greeting, hashed again so many times.
  static final String DIGEST_1 = "042a7d64a581ef2ee983f21058801cc35663b705e6c55f62fa8e0f18ecc70989";
  static final String DIGEST_1000 =
      "8c8f278ad61b09a8b0fc679a2b9372994d6c88b6c5dd81b168a9aee72ff97ae8";

  private EndpointChecks() {}

  static List<Check> all() {
    return List.of(
        new Check("GET / says hello", server -> requireHello(get(server, "/"))),
        new Check("GET /hello says hello", server -> requireHello(get(server, "/hello"))),
        new Check(
            "GET /json is the greeting as JSON",
            server -> get(server, "/json").requireOk("application/json", JSON)),
        new Check("GET /sleep waits, then says hello", EndpointChecks::sleeps),
        new Check("GET /cpu gives the digest", EndpointChecks::digests),
        new Check("HEAD gives the headers and no body", EndpointChecks::headHasNoBody),
        new Check("an unknown path is 404", EndpointChecks::refusesUnknownPaths),
        new Check("another method is 405", EndpointChecks::refusesOtherMethods),
        new Check("a bad parameter is 400", EndpointChecks::refusesBadParameters),
        new Check("a broken percent escape is 400", EndpointChecks::refusesBrokenEscape));
  }

  static void requireHello(Reply reply) throws Fault {
    reply.requireOk("text/plain", HELLO);
  }

  /** Timers are coarse on some systems, so an answer may come a little early. */
  static void requireWaited(Duration took, Duration asked) throws Fault {
    boolean waited = took.multipliedBy(4).compareTo(asked.multipliedBy(3)) >= 0;
    Fault.unless(waited, "answered without waiting the {0} ms", asked.toMillis());
  }

  private static Reply get(Target server, String path) throws IOException {
    return server.exchange(server.request("GET", path));
  }

  private static void sleeps(Target server) throws IOException {
    requireHello(get(server, "/sleep?ms=0")); // A first request is slow enough to pass for a sleep.
    long startNanos = System.nanoTime();
    requireHello(get(server, "/sleep?ms=200"));
    requireWaited(Durations.since(startNanos), Duration.ofMillis(200));
  }

  private static void digests(Target server) throws IOException {
    get(server, "/cpu?rounds=1").requireOk("text/plain", DIGEST_1);
    get(server, "/cpu?rounds=1000").requireOk("text/plain", DIGEST_1000);
  }

  private static void headHasNoBody(Target server) throws IOException {
    for (String path : List.of("/", "/hello", "/json", "/sleep?ms=1", "/cpu?rounds=1")) {
      Reply whole = get(server, path);
      try (RawConnection connection = server.connect()) {
        Reply head =
            connection.send(server.request("HEAD", path, "Connection: close")).receiveHead();
        head.requireStatus(200);
        head.requireHeaders();
        for (String name : List.of("Content-Length", "Content-Type")) {
          boolean same = head.header(name).equals(whole.header(name));
          Fault.unless(same, "sent another {0} for HEAD {1} than for GET", name, path);
        }
        Fault.unless(connection.receiveRest().isEmpty(), "sent a body for HEAD {0}", path);
      }
    }
  }

  private static void refusesUnknownPaths(Target server) throws IOException {
    for (String path : List.of("/no-such-page", "/error", "/hello/more")) {
      requireError(server, "GET", path, 404);
    }
  }

  private static void refusesOtherMethods(Target server) throws IOException {
    for (String method : List.of("POST", "PUT", "DELETE", "OPTIONS", "TRACE")) {
      requireError(server, method, "/hello", 405);
    }
  }

  private static void refusesBadParameters(Target server) throws IOException {
    for (String millis : List.of("soon", "", "-1", "60001")) {
      requireError(server, "GET", "/sleep?ms=" + millis, 400);
    }
    requireError(server, "GET", "/cpu?rounds=x", 400);
    requireError(server, "GET", "/cpu?rounds=99999999999", 400);
  }

  /** A framework may answer this itself, before any code of the server's is called. */
  private static void refusesBrokenEscape(Target server) throws IOException {
    Reply reply = get(server, "/sleep?ms=%zz");
    reply.requireStatus(400);
    try {
      reply.requireHeaders();
    } catch (Fault fault) {
      throw new Check.Deviation(Fault.describe(fault));
    }
  }

  private static void requireError(Target server, String method, String path, int status)
      throws IOException {
    Reply reply = server.exchange(server.request(method, path));
    Fault.unless(
        reply.status() == status, "answered {0} {1} with {2}", method, path, reply.status());
    reply.requireHeaders();
  }
}
