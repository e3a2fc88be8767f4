package dev.hellobench.measure.server;

import static dev.hellobench.text.Messages.tr;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.text.Message;
import dev.hellobench.text.SavedText;
import dev.hellobench.text.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A server in one .java file. It may have any usual encoding, and any file name. */
record SourceFile(Path file) {
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^public\\s+(?:\\w+\\s+)*?(?:class|enum|interface|record)\\s+([\\p{L}\\p{N}_$]+)");
  // How a class file's constant pool spells the name main.
  private static final String MAIN = "\1\0\4main";
  // The same source gives the same jar, which is then copied to another host only once.
  private static final LocalDateTime ANY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
  private static final int LINES_OF_ERRORS = 12;

  /** Compiled beforehand, or the compiler would be part of the server's memory. */
  void compileTo(Path jar, Jdk runtime) throws IOException {
    Jdk jdk = runtime.host().jdks().compilerFor(runtime);
    String release =
        Integer.toString(Math.min(jdk.version().feature(), runtime.version().feature()));
    Optional<String> javac = jdk.program("javac");
    if (javac.isEmpty()) {
      throw new UsageException("this Java has no javac to compile {0}. Use a full JDK.", file);
    }
    try (TempFolder work = new TempFolder()) {
      String text = SavedText.read(Files.readAllBytes(file));
      Matcher type = PUBLIC_TYPE.matcher(text);
      String name =
          type.find() ? type.group(1) : file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
      Path copy = Files.writeString(work.path().resolve(name + ".java"), text);
      Path classes = Files.createDirectory(work.path().resolve("classes"));
      List<String> command = new ArrayList<>(List.of(javac.get(), "-J-XX:TieredStopAtLevel=1"));
      command.addAll(List.of("-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn"));
      command.addAll(List.of("-source", release, "-target", release));
      command.addAll(List.of("-cp", classes.toString(), "-d", classes.toString(), copy.toString()));
      CommandOutput output =
          CommandOutput.of(command).orElse(new CommandOutput(1, tr("javac did not finish.")));
      if (output.exitCode() != 0) {
        String errors = output.text().replace(copy.toString(), file.toString());
        throw new UsageException(
            "{0}\n{1}",
            Message.of(
                "{0} does not compile by itself. Fix the errors, or build a jar if it needs other"
                    + " files.",
                file),
            errors.lines().limit(LINES_OF_ERRORS).collect(joining("\n")));
      }
      pack(classes, name, jar);
    }
  }

  private void pack(Path classes, String likelyMain, Path jar) throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path compiled : files.filter(Files::isRegularFile).toList()) {
        entries.put(
            classes.relativize(compiled).toString().replace('\\', '/'),
            Files.readAllBytes(compiled));
      }
    }
    String main =
        entries.entrySet().stream()
            .filter(entry -> new String(entry.getValue(), ISO_8859_1).contains(MAIN))
            .map(entry -> entry.getKey().replaceFirst("\\.class$", "").replace('/', '.'))
            .min(Comparator.comparing(name -> !("." + name).endsWith("." + likelyMain)))
            .orElseThrow(
                () ->
                    new UsageException(
                        "{0} has no main method. Give the file that starts the server.", file));
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main);
    ByteArrayOutputStream manifestBytes = new ByteArrayOutputStream();
    manifest.write(manifestBytes);
    entries.put(JarFile.MANIFEST_NAME, manifestBytes.toByteArray());
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        ZipEntry header = new ZipEntry(entry.getKey());
        header.setTimeLocal(ANY_TIME);
        out.putNextEntry(header);
        out.write(entry.getValue());
      }
    }
  }
}
