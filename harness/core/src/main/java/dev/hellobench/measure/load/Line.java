package dev.hellobench.measure.load;

/** A line of a text, without its end. The first has the number 1. */
public record Line(int number, String text) {}
