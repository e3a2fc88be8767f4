package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.InvalidPaths;
import dev.hellobench.secret.Masking;
import dev.hellobench.text.Messages;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line. picocli's own messages are in English only. */
final class ArgumentErrors {
  private ArgumentErrors() {}

  static String explain(ParameterException error) {
    List<String> sentences = new ArrayList<>(List.of(Masking.text(problem(error))));
    if (error instanceof UnmatchedArgumentException typo && !typo.getSuggestions().isEmpty()) {
      sentences.add(tr("Did you mean {0}?", typo.getSuggestions().get(0)));
    }
    sentences.add(tr("See '{0} --help'.", error.getCommandLine().getCommandSpec().qualifiedName()));
    return Messages.sentences(sentences);
  }

  private static String problem(ParameterException error) {
    if (error.getCause() instanceof InvalidPathException path) {
      return InvalidPaths.reason(path).text();
    }
    if (error instanceof UnmatchedArgumentException unmatched) {
      String argument = unmatched.getUnmatched().get(0);
      // A mistyped option may be followed by a secret of any form, so only its name is repeated.
      return unmatched.isUnknownOption()
          ? tr("Unknown option: '{0}'.", argument.replaceFirst("(?s)[=:].*", ""))
          : tr("Unexpected argument: '{0}'.", argument);
    }
    if (error instanceof MissingParameterException missing) {
      List<String> names = missing.getMissing().stream().map(ArgumentErrors::name).toList();
      return tr("Give a value for {0}.", Messages.listed(names));
    }
    if (error.getArgSpec() != null && error.getValue() != null) {
      return tr("'{0}' is not a valid value for {1}.", error.getValue(), name(error.getArgSpec()));
    }
    return error.getCommandLine().getParent() == null
        ? tr("Give a command.")
        : tr("Cannot read the arguments: {0}.", String.valueOf(error.getMessage()));
  }

  private static String name(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }
}
