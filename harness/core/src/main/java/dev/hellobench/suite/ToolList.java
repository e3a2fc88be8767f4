package dev.hellobench.suite;

import java.util.List;

/**
 * The load tools of a part.
 *
 * @param names empty if no tool was chosen
 * @param spares the first of these that is installed replaces a missing tool
 */
public record ToolList(List<String> names, List<String> spares) {}
