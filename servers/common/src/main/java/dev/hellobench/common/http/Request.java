package dev.hellobench.common.http;

/**
 * What a server needs to know about a request.
 *
 * @param keepAlive the client wants to send another request on this connection
 * @param bodyPending the client waits for our response before it sends the body
 */
public record Request(
    String method, String target, boolean http10, boolean keepAlive, boolean bodyPending) {}
