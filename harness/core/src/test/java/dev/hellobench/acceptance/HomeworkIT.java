package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FixedPorts;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Servers as students write them, each measured or diagnosed by one command. */
@SideBySide
@Tag("slow")
class HomeworkIT {
  private static final String SMOKE = "--preset smoke --connections 2 --no-pin ";
  private static final String SUITE = "scenarios: hello";
  private static final String SERVER =
      """
      %s
      import com.sun.net.httpserver.HttpServer;
      public class Main {
        public static void main(String[] args) throws Exception {
          if (args.length > 0) { System.out.println("usage: Main"); return; }
          System.setProperty("sun.net.httpserver.nodelay", "true");
          byte[] page = (%s).getBytes("UTF-8");
          HttpServer server = HttpServer.create(new java.net.InetSocketAddress("127.0.0.1", %d), 0);
          server.createContext("%s", exchange -> {
            if (!(%s)) return;
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
          });
          server.start();
        }
      }
      """;

  @TempDir Path folder;

  private SuiteRun suite() {
    return new SuiteRun(folder);
  }

  private Path save(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<Path> filesIn(Path tree) throws IOException {
    try (Stream<Path> files = Files.walk(tree)) {
      return files.sorted().toList();
    }
  }

  @Test
  void twoServersWithSiblingsAFileAndOnePortAreBothMeasured() throws IOException {
    save(
        "work/src/web/Main.java",
        SERVER.formatted("package web;", "Pages.read()", FixedPorts.next(), "/", true));
    save(
        "work/src/web/Pages.java",
        "package web; class Pages { static String read() throws Exception { return new"
            + " String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"hi.txt\"))); }"
            + " }");
    save(
        "work/src/web/Unfinished.java",
        "package web; class Unfinished { public static void main(String[] a) { ??? } }");
    save("work/src/web/hi.txt", "my own greeting");
    List<Path> before = filesIn(folder.resolve("work"));

    Execution.Ended ended =
        suite()
            .run(
                SUITE,
                SMOKE + "--add a=work --main Main --add b=work/src/web/Main.java --servers a");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite().rows())
        .hasSize(2)
        .allSatisfy(row -> assertThat(row).containsEntry("status", "ok"));
    assertThat(suite().warningsOf("a")).doesNotContain(Warning.Kind.CONTRACT_FAULT);
    assertThat(filesIn(folder.resolve("work"))).isEqualTo(before);
  }

  /**
   * The second level of Java is one that Maven's compiler refuses, while an IDE runs the project.
   */
  @ParameterizedTest
  @ValueSource(strings = {"17", "5"})
  void aMavenProjectGetsItsLibrariesAndResourcesAndIsLeftAsItWas(String level) throws IOException {
    Needs.maven();
    String plugin =
        "<plugin><artifactId>maven-%s-plugin</artifactId><version>%s</version></plugin>";
    save(
        "work/pom.xml",
        """
        <project><modelVersion>4.0.0</modelVersion>
          <groupId>course</groupId><artifactId>week2</artifactId><version>1</version>
          <properties><maven.compiler.release>%s</maven.compiler.release></properties>
          <dependencies><dependency>
            <groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>%s</version>
          </dependency></dependencies>
          <build><plugins>%s%s</plugins></build>
        </project>
        """
            .formatted(
                level,
                pinned("<commons-io.version>"),
                plugin.formatted(
                    "compiler", pinned("maven-compiler-plugin</artifactId>\\s*<version>")),
                plugin.formatted(
                    "resources", pinned("maven-resources-plugin</artifactId>\\s*<version>"))));
    save(
        "work/src/main/java/Main.java",
        SERVER.formatted(
            "",
            "org.apache.commons.io.IOUtils.toString(Main.class.getResource(\"/hi.txt\"),"
                + " \"UTF-8\")",
            FixedPorts.next(),
            "/",
            true));
    save("work/src/main/resources/hi.txt", "hi");
    List<Path> before = filesIn(folder.resolve("work"));

    Execution.Ended ended =
        Execution.run(
            Execution.hellobench(
                folder, "check", level.equals("5") ? "work/src/main/java/Main.java" : "work"));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(ended.out()).contains("The server follows these rules");
    assertThat(filesIn(folder.resolve("work"))).isEqualTo(before);
  }

  /** A version that this build has downloaded already. */
  private static String pinned(String before) throws IOException {
    return Files.readString(Execution.HOME.resolve("pom.xml"))
        .replaceFirst("(?s).*?" + before + "([^<]+).*", "$1");
  }

  @ParameterizedTest
  @CsvSource({"/, does not answer /", "/test, answers GET /hello with 404"})
  void aServerWithOnlyItsOwnPageIsToldOfThePathOption(String context, String symptom)
      throws IOException {
    save(
        "Main.java",
        SERVER.formatted(
            "",
            "\"hi\"",
            FixedPorts.next(),
            context,
            "exchange.getRequestURI().getPath().equals(\"/test\")"));

    Execution.Ended ended = suite().run(SUITE, "--add mine=Main.java");

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains(symptom, "--path");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void itsOwnPageIsComparedWithTheHelloOfABuiltInServer() throws IOException {
    save(
        "Main.java",
        SERVER.formatted(
            "",
            "\"hi\"",
            FixedPorts.next(),
            "/",
            "exchange.getRequestURI().getPath().equals(\"/test\")"));

    Execution.Ended ended =
        suite().run(SUITE, SMOKE + "--add mine=Main.java --path /test --servers textbook-pool");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite().rows())
        .hasSize(2)
        .allSatisfy(row -> assertThat(row).containsEntry("status", "ok"));
    assertThat(ended.out()).contains("are asked for /hello");
  }

  @Test
  void aJarThatRefusesThePortOptionIsFoundOnItsOwnPort() throws IOException {
    Path source = save("Main.java", SERVER.formatted("", "\"hi\"", FixedPorts.next(), "/", true));
    ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, source.toString());
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cfe",
            folder.resolve("app.jar").toString(),
            "Main",
            "-C",
            folder.toString(),
            "Main.class");

    Execution.Ended ended = Execution.run(Execution.hellobench(folder, "check", "app.jar"));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
  }

  @Test
  void aFailedStartQuotesTheException() throws IOException {
    save(
        "Main.java",
        "class Main { public static void main(String[] a) {"
            + " Runtime.getRuntime().addShutdownHook(new Thread(() ->"
            + " System.err.println(\"bye\"))); throw new IllegalStateException(\"no database\"); }"
            + " }");

    Execution.Ended ended = Execution.run(Execution.hellobench(folder, "check", "Main.java"));

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.err()).contains("IllegalStateException: no database").doesNotContain("bye");
  }

  @Test
  void wrksErrorsArePutDownToTheMissingLength() throws IOException {
    Needs.tool("wrk");
    String source = Files.readString(Execution.HOME.resolve("servers/textbook/SingleThread.java"));
    save(
        "SingleThread.java",
        source
            .replace("8801", Integer.toString(FixedPorts.next()))
            .replace("(\"Content-Length: \"", "(\"X-Length: \""));

    suite().run(SUITE, SMOKE + "--add mine=SingleThread.java --servers mine --tool wrk");

    assertThat(suite().row("mine", "wrk").get("warnings"))
        .contains("sends no Content-Length, and wrk counts")
        .doesNotContain("without reading");
  }
}
