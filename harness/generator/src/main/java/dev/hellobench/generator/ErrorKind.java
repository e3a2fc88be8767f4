package dev.hellobench.generator;

import java.util.Locale;

/** The ways in which a request fails. Each failed request is counted under one of them. */
enum ErrorKind {
  /** No connection could be made, TLS included. */
  CONNECT,
  /** The connection ended before the whole response had arrived. */
  RESET,
  TIMEOUT,
  /** The status was not the expected one, or the response was not HTTP. */
  STATUS,
  /** The body was not the expected one, or not as long as announced. */
  BODY;

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
