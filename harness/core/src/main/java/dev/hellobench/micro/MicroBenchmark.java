package dev.hellobench.micro;

import dev.hellobench.text.Message;

/**
 * One of the benchmarks in {@code harness/micro}.
 *
 * @param method its class and method there, such as {@code HandOver.pool}
 * @param operation what is done once for each figure
 */
public record MicroBenchmark(String name, String method, int minimumJava, Message operation) {}
