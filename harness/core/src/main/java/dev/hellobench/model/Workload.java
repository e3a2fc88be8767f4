package dev.hellobench.model;

/** One way of loading the servers. Only rows with the same workload can be compared. */
public record Workload(String scenario, String tool, int connections) {}
