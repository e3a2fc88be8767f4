package dev.hellobench.suite;

import dev.hellobench.text.Message;
import java.util.Optional;

/**
 * A tool or a JDK that a suite asks for but that is not installed.
 *
 * @param standIn what is used instead; empty if it is left out
 */
public record Substitution(Message missing, Optional<String> standIn) {}
