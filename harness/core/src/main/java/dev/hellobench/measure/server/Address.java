package dev.hellobench.measure.server;

import java.net.URI;

/**
 * Where the servers that we start are to be found.
 *
 * @param name what the load is aimed at
 * @param bind what the servers listen on
 */
public record Address(String name, String bind) {
  public static final Address LOOPBACK = new Address("127.0.0.1", "127.0.0.1");

  public URI at(String scheme, int port) {
    return URI.create(scheme + "://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port);
  }
}
