package dev.hellobench.measure.probe.gc;

import dev.hellobench.host.HostFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps the part of a JVM's GC log that falls into one load. */
final class GcLogProbe implements AutoCloseable {
  // An empty file would not be stored.
  private static final String NOTHING = "# The JVM did not collect during the measured time.\n";

  private final Jcmd jcmd;
  private final HostFiles files;
  private final Path kept;
  private final Path sinceStart;
  private Optional<String> output = Optional.empty();
  private Optional<Long> bytesBefore = Optional.empty();

  /** A JDK 8 that we have started writes the log {@code sinceStart}. */
  GcLogProbe(Jcmd jcmd, Path sinceStart) {
    this.jcmd = jcmd;
    this.files = jcmd.jdk().host().files();
    this.kept = jcmd.trialFolder().folder().resolve(GcProbe.LOG);
    this.sinceStart = sinceStart;
  }

  /** It uses jcmd and not a flag, so it also works for a JVM that a user's command starts. */
  void start(boolean zgc) throws IOException {
    if (!jcmd.jdk().hasUnifiedLogging()) {
      bytesBefore = Optional.of(sinceStart).filter(Files::exists).map(log -> log.toFile().length());
      return;
    }
    output = Optional.of(files.outputFor(kept));
    jcmd.run(
        "Log the collections",
        "VM.log",
        outputOption(),
        "output_options=filecount=0",
        zgc ? "what=gc,gc+phases" : "what=gc",
        "decorators=uptime,level,tags");
  }

  /** In quotes, as jcmd would cut the path at a space. */
  private String outputOption() {
    return "output=\"file=" + output.orElseThrow() + "\"";
  }

  /** Empty if there is no log. */
  Optional<GcActivity> finish() throws IOException {
    if (output.isPresent()) {
      // The server may get another load, whose collections are not this trial's.
      jcmd.run("Stop the log", "VM.log", outputOption(), "what=all=off");
      files.collect(output.get(), kept);
    } else if (bytesBefore.isPresent()) {
      try (InputStream in = Files.newInputStream(sinceStart)) {
        in.skipNBytes(Math.min(bytesBefore.get(), Files.size(sinceStart)));
        Files.copy(in, kept, StandardCopyOption.REPLACE_EXISTING);
      }
    }
    if (!Files.exists(kept)) {
      return Optional.empty();
    }
    if (Files.size(kept) == 0) {
      Files.writeString(kept, NOTHING);
    }
    GcLogReader reader = new GcLogReader();
    GcTally tally = new GcTally();
    try (Stream<String> lines = Files.lines(kept, StandardCharsets.ISO_8859_1)) {
      lines.forEach(line -> reader.read(line).ifPresent(tally::add));
    }
    return Optional.of(tally.activity());
  }

  @Override
  public void close() {
    output.ifPresent(files::discard);
  }
}
