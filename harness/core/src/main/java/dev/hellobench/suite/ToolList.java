package dev.hellobench.suite;

import java.util.List;

/**
 * The load tools of a part.
 *
 * @param names empty until somebody has chosen any
 * @param spares the first of these that is installed stands in for a tool that is not
 */
public record ToolList(List<String> names, List<String> spares) {}
