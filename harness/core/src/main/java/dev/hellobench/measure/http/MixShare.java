package dev.hellobench.measure.http;

/** One kind of request in a mix. With weights of 99 and 1, it is 99 or 1 in every hundred. */
public record MixShare(int weight, Scenario request) {}
