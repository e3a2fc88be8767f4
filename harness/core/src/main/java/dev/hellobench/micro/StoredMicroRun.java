package dev.hellobench.micro;

import java.util.List;

/** A run of microbenchmarks as read from its folder. One that was interrupted lacks results. */
public record StoredMicroRun(MicroRecord record, List<MicroResult> results) {}
