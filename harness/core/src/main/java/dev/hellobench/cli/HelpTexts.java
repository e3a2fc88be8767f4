package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trDeclared;

import java.util.ArrayList;
import java.util.List;
import java.util.ListResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The texts of {@code --help} in the reader's language, under the keys that picocli looks up. */
final class HelpTexts extends ListResourceBundle {
  private final List<Object[]> entries = new ArrayList<>();

  private HelpTexts(CommandLine root) {
    put("usage.synopsisHeading", tr("Usage: "));
    put("usage.commandListHeading", tr("Commands:") + "%n");
    put("usage.footerHeading", "%n" + tr("Examples:") + "%n");
    put("mixinStandardHelpOptions.help", tr("Show this help."));
    put("mixinStandardHelpOptions.version", tr("Show the version."));
    add(root.getCommandSpec());
    root.getSubcommands().values().forEach(command -> add(command.getCommandSpec()));
  }

  static void install(CommandLine root) {
    root.setResourceBundle(new HelpTexts(root));
  }

  @Override
  protected Object[][] getContents() {
    return entries.toArray(Object[][]::new);
  }

  private void add(CommandSpec command) {
    String prefix = command.qualifiedName(".") + ".";
    put(prefix + "usage.description", trDeclared(command.usageMessage().description()[0]));
    String[] footer = command.usageMessage().footer();
    for (int line = 0; line < footer.length; line++) {
      put(prefix + "usage.footer." + line, trDeclared(footer[line]));
    }
    for (OptionSpec option : command.options()) {
      put(prefix + option.longestName().replaceFirst("^-+", ""), description(option));
    }
    for (PositionalParamSpec parameter : command.positionalParameters()) {
      put(prefix + parameter.paramLabel() + "[" + parameter.index() + "]", description(parameter));
    }
  }

  private static String description(ArgSpec argument) {
    // picocli has already turned %% into %, and put the names in the place of the variable.
    String english = argument.description()[0].replace("%", "%%");
    Iterable<String> names = argument.completionCandidates();
    String listed = names == null ? "" : String.join(", ", names);
    return trDeclared(
        listed.isEmpty() ? english : english.replace(listed, "${COMPLETION-CANDIDATES}"));
  }

  private void put(String key, String text) {
    entries.add(new Object[] {key, text});
  }
}
