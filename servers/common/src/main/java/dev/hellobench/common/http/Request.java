package dev.hellobench.common.http;

/**
 * What a server needs to know of a request.
 *
 * @param keepAlive the client wants to send another request on this connection
 * @param bodyPending the client holds its body back until it hears from us
 */
public record Request(
    String method, String target, boolean http10, boolean keepAlive, boolean bodyPending) {}
