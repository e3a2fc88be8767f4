package dev.hellobench.common.endpoint;

/** The statuses that the servers answer with. */
public enum Status {
  OK(200, "OK"),
  BAD_REQUEST(400, "Bad Request"),
  NOT_FOUND(404, "Not Found"),
  METHOD_NOT_ALLOWED(405, "Method Not Allowed"),
  URI_TOO_LONG(414, "URI Too Long"),
  HEADERS_TOO_LARGE(431, "Request Header Fields Too Large"),
  BAD_GATEWAY(502, "Bad Gateway"),
  GATEWAY_TIMEOUT(504, "Gateway Timeout"),
  VERSION_NOT_SUPPORTED(505, "HTTP Version Not Supported");

  private final int code;
  private final String reason;

  Status(int code, String reason) {
    this.code = code;
    this.reason = reason;
  }

  public int code() {
    return code;
  }

  public String reason() {
    return reason;
  }
}
