package dev.hellobench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hellobench.testing.SideBySide;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@SideBySide
class ArchitectureTest {
  /** A package may import from the rows above its own, and from nothing else. */
  private static final List<List<String>> ROWS =
      List.of(
          List.of("text"),
          List.of("secret", "stats"),
          List.of("host"),
          List.of("measure"),
          List.of("results"),
          List.of("suite", "render"),
          List.of("report"),
          List.of("command"),
          List.of("run", "gate", "importer", "micro", "check"),
          List.of("compare"),
          List.of("cli"));

  private static final JavaClasses HARNESS =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.hellobench");

  private static Stream<String> from(int row) {
    return ROWS.stream().skip(row).flatMap(List::stream);
  }

  private static String[] packages(Stream<String> names) {
    return names.map(name -> "dev.hellobench." + name + "..").toArray(String[]::new);
  }

  @Test
  void everyPackageHasItsRow() {
    classes().should().resideInAnyPackage(packages(from(0))).check(HARNESS);
  }

  @Test
  void importsGoOneWay() {
    for (int row = 0; row < ROWS.size(); row++) {
      for (String name : ROWS.get(row)) {
        noClasses()
            .that()
            .resideInAnyPackage(packages(Stream.of(name)))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(packages(from(row).filter(other -> !other.equals(name))))
            .check(HARNESS);
      }
    }
  }

  @Test
  void callersDoNotAskWhereAHostIs() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.hellobench.host..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(Ssh|Local)Host")
        .check(HARNESS);
  }
}
