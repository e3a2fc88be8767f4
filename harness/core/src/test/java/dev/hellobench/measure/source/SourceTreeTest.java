package dev.hellobench.measure.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTreeTest {
  private static final String MAIN = " { public static void main(String[] args) { %s } }";

  @TempDir Path folder;

  private Path save(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void severalMainClassesAreListedAndOneIsChosenByItsName() throws IOException {
    save("src/main/java/a/One.java", "package a; public class One" + MAIN);
    Path two = save("src/main/java/a/Two.java", "package a; public class Two" + MAIN);
    save("src/main/java/a/Old.java", "package a; class Old { /* void main(String[] a) */ }");
    save("src/test/java/a/Trial.java", "package a; public class Trial" + MAIN);

    assertThatThrownBy(() -> SourceTree.mainFileIn(folder, Optional.empty()))
        .hasMessageContainingAll("--main", "a.One", "a.Two")
        .hasMessageNotContainingAny("Old", "Trial");
    assertThat(SourceTree.mainFileIn(folder, Optional.of("Two"))).isEqualTo(two);
    assertThat(SourceTree.mainFileIn(folder, Optional.of("a.Two"))).isEqualTo(two);
    assertThatThrownBy(() -> SourceTree.mainFileIn(folder, Optional.of("wo")))
        .hasMessageContaining("has no main class wo");
  }

  @Test
  void onlyTheFoldersThatTheCodeNamesAreSearched() throws IOException {
    Path main = save("Server.java", "import http.Reply; class Server" + MAIN);
    save("http/Reply.java", "package http; public class Reply { text.Lines lines; }");
    save("text/Lines.java", "package text; public class Lines {}");
    save("downloads/Other.java", "class Other {}");

    assertThat(SourceTree.around(main).files())
        .extracting(JavaFile::className)
        .containsExactly("Server", "http.Reply", "text.Lines");
  }

  @ParameterizedTest
  @CsvSource({"page.html, ''", "src/web/page.html, src/web", "nothing, ''"})
  void itStartsWhereTheFilesThatItNamesAre(String page, String expected) throws IOException {
    Path main =
        save(
            "src/web/Server.java",
            "package web; class Server" + MAIN.formatted("read(\"page.html\");"));
    save(page, "hello");

    assertThat(SourceTree.around(main).workingFolder()).isEqualTo(folder.resolve(expected));
  }
}
