package fiji.plugin.facerec;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.Test;

public class ArchitectureTest {
  private static final String ROOT = "fiji.plugin.facerec";

  /** From the top down. */
  private static final String[] LAYERS =
      Stream.of(
              "commands",
              "imagej",
              "io",
              "evaluate",
              "recognize",
              "subspace",
              "match",
              "prepare",
              "faces",
              "linalg",
              "work")
          .map(name -> ROOT + "." + name + "..")
          .toArray(String[]::new);

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);

  @Test
  public void importsRunDownwardsOnly() {
    noClasses().should().resideOutsideOfPackages(LAYERS).check(CLASSES);
    for (int i = 1; i < LAYERS.length; i++) {
      noClasses()
          .that()
          .resideInAPackage(LAYERS[i])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(Arrays.copyOf(LAYERS, i))
          .allowEmptyShould(true)
          .check(CLASSES);
    }
  }

  @Test
  public void theEngineKnowsNothingOfImageJ() {
    noClasses()
        .that()
        .resideInAnyPackage(Arrays.copyOfRange(LAYERS, 3, LAYERS.length))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ij..", "org.scijava..")
        .check(CLASSES);
  }
}
