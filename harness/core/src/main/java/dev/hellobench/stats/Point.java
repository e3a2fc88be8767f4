package dev.hellobench.stats;

/** A place on a curve. */
public record Point(double x, double y) {}
