package dev.hellobench.measure.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A user's sources, ready to run. They are compiled beforehand, or the compiler would be part of
 * the server's memory.
 */
public final class CompiledServer {
  // How a class file's constant pool spells the name main.
  private static final String MAIN = "\1\0\4main";
  // The same source gives the same jar, which is then copied to another host only once.
  private static final LocalDateTime ANY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
  // Maven takes seconds, and all trials must measure the same code.
  private static final Map<List<Path>, CompiledServer> BUILT = new HashMap<>();

  private final Map<String, byte[]> entries = new TreeMap<>();
  private final List<Path> libraries = new ArrayList<>();
  private final SourceTree tree;
  private final String mainClass;

  private CompiledServer(SourceTree tree, List<Path> classPath) throws IOException {
    this.tree = tree;
    for (Path part : classPath) {
      if (Files.isDirectory(part)) {
        addEntries(part);
      } else if (Files.isRegularFile(part)) {
        libraries.add(part);
      }
    }
    JavaFile main = tree.main();
    this.mainClass =
        entries.entrySet().stream()
            .filter(
                entry ->
                    entry.getKey().endsWith(".class")
                        && new String(entry.getValue(), ISO_8859_1).contains(MAIN))
            .map(entry -> entry.getKey().replaceFirst("\\.class$", "").replace('/', '.'))
            .filter(main::declares)
            .min(Comparator.comparing(name -> !name.equals(main.className())))
            .orElseThrow(
                () ->
                    new UsageException(
                        "{0} has no main method. Give the file that starts the server.",
                        main.path()));
  }

  public static synchronized CompiledServer of(Path mainFile, Jdk runtime) throws IOException {
    List<Path> key = List.of(mainFile, runtime.home());
    CompiledServer server = BUILT.get(key);
    if (server == null) {
      try (TempFolder work = new TempFolder()) {
        server = build(SourceTree.around(mainFile), runtime, work.path().toRealPath());
      }
      BUILT.put(key, server);
    }
    return server;
  }

  private static CompiledServer build(SourceTree tree, Jdk runtime, Path work) throws IOException {
    Optional<MavenProject> project = MavenProject.of(tree.main().path());
    if (project.isEmpty()) {
      return withJavac(tree, tree.libraries(), false, runtime, work);
    }
    Jdk compiler = runtime.host().jdks().compilerFor(runtime);
    List<Path> classPath;
    try {
      return new CompiledServer(tree, project.get().build("compile", work, compiler));
    } catch (UsageException notByMaven) {
      // Such a project often runs in an IDE: it names too old a Java, or another exercise in it is
      // unfinished.
      try {
        classPath = project.get().build("process-resources", work, Jdk.current());
      } catch (UsageException noLibraries) {
        try {
          return withJavac(tree, List.of(), true, runtime, work);
        } catch (UsageException needsThem) {
          throw notByMaven;
        }
      }
    }
    return withJavac(tree, classPath, true, runtime, work);
  }

  private static CompiledServer withJavac(
      SourceTree tree, List<Path> classPath, boolean allIfPossible, Jdk runtime, Path work)
      throws IOException {
    Path classes = new Javac(tree, runtime, work).compile(classPath, allIfPossible);
    return new CompiledServer(tree, Stream.concat(Stream.of(classes), classPath.stream()).toList());
  }

  private void addEntries(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        entries.putIfAbsent(
            folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    }
  }

  public String mainClass() {
    return mainClass;
  }

  public List<Path> libraries() {
    return List.copyOf(libraries);
  }

  /** Where getResource finds the files that lie beside the sources. */
  public List<Path> resourceFolders() {
    Path resources = tree.projectFolder().resolve(Path.of("src", "main", "resources"));
    return Stream.of(tree.root(), resources).filter(Files::isDirectory).toList();
  }

  /** Its own classes, without the libraries. */
  public void writeJar(Path jar) throws IOException {
    Map<String, byte[]> all = new TreeMap<>(entries);
    // Spring finds the classes of a package through the entry of its folder.
    for (String name : entries.keySet()) {
      for (int slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
        all.put(name.substring(0, slash + 1), new byte[0]);
      }
    }
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : all.entrySet()) {
        ZipEntry header = new ZipEntry(entry.getKey());
        header.setTimeLocal(ANY_TIME);
        out.putNextEntry(header);
        out.write(entry.getValue());
      }
    }
  }
}
