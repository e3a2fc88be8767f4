package dev.hellobench.measure.load.tools;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.InteractiveProcess;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Installation;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.OpenLoad;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A running generator, which takes one load after another and so stays warm. */
public final class Generator implements AutoCloseable {
  private static final String SECOND = "second ";
  private static final Duration EXIT_LAG = Duration.ofMillis(200);
  private static final Duration START_LIMIT = Duration.ofSeconds(60);

  private final InteractiveProcess process;
  private boolean ready;
  private int opened;

  /** The process was started with the options for that load. */
  public Generator(InteractiveProcess process, Load planned) {
    this.process = process;
    Builtin.bodies(planned).forEach(process::writeLine);
  }

  /**
   * The process to talk to. It ends by itself if the harness is killed.
   *
   * @param command {@link Installation#launch} and {@link Builtin#options}
   * @param rehearsal the longest time that it may take to warm itself up
   */
  public static ProcessBuilder process(Path home, List<String> command, Duration rehearsal) {
    ProcessBuilder builder =
        Environment.direct(new ProcessBuilder(new ArrayList<>(command))).directory(home.toFile());
    builder.command().add(rehearsalOption(rehearsal));
    return ChildProcesses.endingWithUs(builder);
  }

  static String rehearsalOption(Duration rehearsal) {
    return "--rehearse-ms=" + rehearsal.toMillis();
  }

  public void awaitReady() throws TrialFailure {
    if (!ready) {
      lineStartingWith(START_LIMIT, "ready");
      ready = true;
    }
  }

  /** Carries out the load, and returns the output for {@link Builtin#parse}. */
  public String run(Load load) throws TrialFailure {
    return runAll(List.of(load)).get(0);
  }

  /** The same, and the {@code watcher} is told of each second as it ends. */
  public String run(Load load, Consumer<LoadDetail.Second> watcher) throws TrialFailure {
    send("watch " + orderOf(load));
    String line = lineStartingWith(load.deadline(), SECOND, "{");
    while (line.startsWith(SECOND)) {
      watcher.accept(
          Json.MAPPER.readValue(line.substring(SECOND.length()), LoadDetail.Second.class));
      line = lineStartingWith(load.deadline(), SECOND, "{");
    }
    return line;
  }

  LoadDriver.Held hold(Load load, int count) throws TrialFailure {
    send("hold " + count + " " + load.url());
    // Its timeout starts again whenever a connection comes.
    String[] words =
        lineStartingWith(load.deadline().plusMillis(10L * count), "held ").split(" ", 3);
    return new LoadDriver.Held(Integer.parseInt(words[1]), words[2]);
  }

  /** The same for several loads at the same time. None has more connections than the generator. */
  List<String> runAll(List<Load> loads) throws TrialFailure {
    send(
        "run "
            + loads.stream()
                .map(load -> load.connections() + " " + orderOf(load))
                .collect(joining(" & ")));
    List<String> outputs = new ArrayList<>();
    for (Load load : loads) {
      outputs.add(lineStartingWith(load.deadline(), "{"));
    }
    return outputs;
  }

  /** Opens the connections of a load, and returns the name for its turns. */
  String open(Load load) throws TrialFailure {
    String name = Integer.toString(++opened);
    send("open " + name + " " + orderOf(load));
    lineStartingWith(load.deadline(), "opened");
    return name;
  }

  OpenLoad.Turn runUntil(String name, Duration time, Duration lost, Duration limit)
      throws TrialFailure {
    send("turn " + name + " " + time.toMillis() + " " + lost.toNanos() / 1000);
    long[] figures =
        Stream.of(lineStartingWith(limit, "turn ").split(" ", -1))
            .skip(1)
            .mapToLong(Long::parseLong)
            .toArray();
    CpuUse use = new CpuUse(Duration.ofNanos(figures[2]), Duration.ofNanos(figures[1]));
    return new OpenLoad.Turn(Optional.of(figures[0]), Optional.of(use));
  }

  /** Ends that load, and returns its output. */
  String finish(String name, Duration limit) throws TrialFailure {
    send("close " + name);
    return lineStartingWith(limit, "{");
  }

  private void send(String line) throws TrialFailure {
    awaitReady();
    process.writeLine(line);
  }

  private static String orderOf(Load load) {
    return String.join(" ", Builtin.order(load));
  }

  /** A JVM may print warnings of its own in between. */
  private String lineStartingWith(Duration limit, String... starts) throws TrialFailure {
    Message silent = Message.of("the generator ended or hung without a result.");
    Message reason = silent;
    for (Optional<String> line = process.readLine(limit);
        line.isPresent();
        line = process.readLine(limit)) {
      if (Stream.of(starts).anyMatch(line.get()::startsWith)) {
        return line.get();
      }
      reason = Message.of("{0} It said: {1}", silent, line.get());
    }
    ChildProcess child = process.child();
    Message cause = child.endsWithin(EXIT_LAG) ? child.lostConnection().orElse(reason) : reason;
    close(); // A late answer would be taken for that of the next server's load.
    throw new TrialFailure(cause);
  }

  @Override
  public void close() {
    process.close();
  }
}
