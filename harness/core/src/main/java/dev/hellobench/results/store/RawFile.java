package dev.hellobench.results.store;

/**
 * The text of a file in a trial's folder. Of a long one, only the two ends are kept.
 *
 * @param bytesLeftOut those between the start and the end
 */
public record RawFile(String name, String start, long bytesLeftOut, String end) {}
