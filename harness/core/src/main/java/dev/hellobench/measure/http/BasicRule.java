package dev.hellobench.measure.http;

/** What a first server most often gets wrong, each with its fix. */
public enum BasicRule {
  SPEAKS_HTTP(
      "the answer is HTTP",
      "Send a line like 'HTTP/1.1 200 OK', then the headers, an empty line and the body, and flush."
          + " If your code waits for the end of the input, stop at the first empty line instead:"
          + " the client keeps its side open."),
  READS_REQUEST(
      "the request is read before it is answered",
      "Read lines until an empty one comes, and only then answer. Closing a socket with unread"
          + " bytes resets the connection, and under load the clients lose answers."),
  LINE_ENDS(
      "lines end with \\r\\n",
      "Write \"\\r"
          + "\\n"
          + "\" yourself after the status line, after each header and for the empty line. println"
          + " does so only on Windows."),
  LENGTH(
      "Content-Length is the length of the body",
      "Turn the body into bytes first, send their number as Content-Length, and write just those"
          + " bytes. String.length() counts characters, and println adds a line end."),
  GIVES_LENGTH(
      "an answer says how long it is",
      "Send a Content-Length header. Without one the body ends only with the connection, so each"
          + " request needs a new connection, and wrk counts errors."),
  ANNOUNCES_CLOSE(
      "a connection is closed only after saying so",
      "Add the header 'Connection: close', or go on reading requests from the socket. Otherwise"
          + " clients send their next request into a closed connection."),
  NO_STALL(
      "an answer is sent without a stall",
      "Write headers and body in one piece, or call setTcpNoDelay(true). TCP holds a second small"
          + " write back until the first is acknowledged, which the client does 40 ms late."),
  SEVERAL_AT_ONCE(
      "a slow client does not hold up the others",
      "Unless you want a single thread, give each accepted socket to a thread or a pool, and return"
          + " to accept() at once.");

  private final String rule;
  private final String remedy;

  BasicRule(String rule, String remedy) {
    this.rule = rule;
    this.remedy = remedy;
  }

  public String rule() {
    return rule;
  }

  public String remedy() {
    return remedy;
  }

  /** The others cost time, and break no rule of HTTP. */
  public boolean isRequired() {
    return this != GIVES_LENGTH && this != NO_STALL && this != SEVERAL_AT_ONCE;
  }
}
