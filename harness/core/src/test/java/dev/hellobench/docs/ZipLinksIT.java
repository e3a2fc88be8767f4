package dev.hellobench.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.InstallableZip;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@SideBySide
class ZipLinksIT {
  @Test
  void everyLinkOfTheManualWorksInTheZip() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(InstallableZip.file());
        Stream<Path> top = Files.list(zip.getPath("/"))) {
      List<Path> pages = LinksTest.pagesIn(top.findFirst().orElseThrow());

      assertThat(pages).hasSameSizeAs(LinksTest.pages());
      for (Path page : pages) {
        new LinksTest().everyLinkLeadsToAFileAndAHeading(page);
      }
    }
  }
}
