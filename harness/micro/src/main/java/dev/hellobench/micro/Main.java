package dev.hellobench.micro;

import dev.hellobench.common.launch.ExitWithPid;
import java.io.IOException;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine;

/** JMH's own command line (try {@code -h}). On exit, it also stops the JVMs that JMH started. */
public final class Main {
  // A variable is used instead of JMH's -rff, so that the stored command does not name the run's
  // folder. You can then paste that command on any machine, and it overwrites no result.
  private static final String RESULT_FILE = "HELLOBENCH_JMH_JSON";

  private Main() {}

  public static void main(String[] args)
      throws IOException, CommandLineOptionException, RunnerException {
    CommandLine.populateCommand(new ExitWithPid()).watchIfGiven();
    Runtime.getRuntime().addShutdownHook(new Thread(Main::endForks, "end-forks"));

    String resultFile = System.getenv(RESULT_FILE);
    if (resultFile == null) {
      org.openjdk.jmh.Main.main(args);
    } else {
      ResultFormatFactory.getInstance(ResultFormatType.JSON, resultFile)
          .writeOut(new Runner(new CommandLineOptions(args)).run());
    }
  }

  /** JMH measures in a fork, a second JVM, which it would leave running. */
  private static void endForks() {
    // On Windows our console is a child too, and to end it would end us with another exit code.
    ProcessHandle.current()
        .descendants()
        .filter(child -> !child.info().command().orElse("").endsWith("conhost.exe"))
        .forEach(ProcessHandle::destroyForcibly);
  }
}
