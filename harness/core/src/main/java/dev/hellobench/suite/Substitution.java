package dev.hellobench.suite;

import dev.hellobench.text.Message;
import java.util.Optional;

/**
 * A tool or a JDK that a suite asks for and the machine lacks.
 *
 * @param standIn empty if it is just left out
 */
public record Substitution(Message missing, Optional<String> standIn) {}
