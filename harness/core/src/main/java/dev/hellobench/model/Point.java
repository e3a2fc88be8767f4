package dev.hellobench.model;

/** A place on a curve. */
public record Point(double x, double y) {}
