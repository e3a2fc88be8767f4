package dev.hellobench.common.endpoint;

/** The object that {@code /json} serialises. */
public record Greeting(String message) {}
