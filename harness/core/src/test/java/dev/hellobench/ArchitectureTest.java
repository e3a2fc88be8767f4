package dev.hellobench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hellobench.testing.SideBySide;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@SideBySide
class ArchitectureTest {
  private static final String BELOW_RUN =
      "model language stats process suite server load jmh probe store machine contract diagnosis";
  private static final Map<String, String> MAY_IMPORT =
      Map.ofEntries(
          Map.entry("secret", ""),
          Map.entry("model", ""),
          Map.entry("language", "model"),
          Map.entry("stats", "model"),
          Map.entry("process", "model"),
          Map.entry("suite", "model"),
          Map.entry("server", "model process"),
          Map.entry("load", "model stats process"),
          Map.entry("jmh", "model process"),
          Map.entry("probe", "model process"),
          Map.entry("store", "model"),
          Map.entry("machine", "model process"),
          Map.entry("contract", "model"),
          Map.entry("diagnosis", "model stats"),
          Map.entry("run", BELOW_RUN),
          Map.entry("ingest", "model language stats load probe store diagnosis"),
          Map.entry("analysis", "model stats"),
          Map.entry("report", "model language analysis"),
          Map.entry("gate", BELOW_RUN + " run analysis"),
          Map.entry("cli", BELOW_RUN + " run ingest analysis report gate"));

  private final JavaClasses harness =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.hellobench");

  private static String[] packages(Stream<String> names) {
    return names
        .filter(name -> !name.isEmpty())
        .map(name -> "dev.hellobench." + name)
        .toArray(String[]::new);
  }

  @Test
  void everyPackageHasItsPlaceInTheOrder() {
    classes().should().resideInAnyPackage(packages(MAY_IMPORT.keySet().stream())).check(harness);
  }

  @Test
  void importsGoOneWay() {
    MAY_IMPORT.forEach(
        (name, allowed) -> {
          List<String> permitted = List.of((name + " secret " + allowed).split(" "));
          String[] forbidden =
              packages(MAY_IMPORT.keySet().stream().filter(other -> !permitted.contains(other)));
          classes()
              .that()
              .resideInAPackage("dev.hellobench." + name)
              .should()
              .onlyDependOnClassesThat()
              .resideOutsideOfPackages(forbidden)
              .check(harness);
        });
  }
}
