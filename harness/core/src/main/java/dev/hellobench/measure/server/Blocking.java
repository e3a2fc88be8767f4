package dev.hellobench.measure.server;

import java.util.Optional;

/**
 * The threads of a server on which a waiting request blocks.
 *
 * @param option the server's option that sets their number
 * @param byDefault their number without it; if empty, one for each core
 * @param onlyWith requests block only if the server is given this option
 */
public record Blocking(
    Optional<String> option, Optional<Integer> byDefault, Optional<String> onlyWith) {}
