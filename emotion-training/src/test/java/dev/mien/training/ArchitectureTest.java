package dev.mien.training;

import static com.tngtech.archunit.lang.conditions.ArchConditions.have;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses TRAINING =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.mien.training");

  @Test
  void publicApiExposesNoInternalType() {
    DescribedPredicate<JavaClass> internal =
        JavaClass.Predicates.resideInAnyPackage("..impl..", "..internal..", "smile..");
    noClasses()
        .that()
        .resideOutsideOfPackage("..internal..")
        .and()
        .arePublic()
        .should(
            have(
                DescribedPredicate.describe(
                    "an internal type in a public signature",
                    (JavaClass type) -> listExposedTypes(type).anyMatch(internal))))
        .check(TRAINING);
  }

  @Test
  void noStageDependsOnLaterStage() {
    String[] stages =
        Stream.of("read", "measure", "split", "rows", "fit", "score")
            .map(stage -> "..internal." + stage)
            .toArray(String[]::new);
    for (int stage = 0; stage < stages.length - 1; stage++) {
      noClasses()
          .that()
          .resideInAPackage(stages[stage])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(Arrays.copyOfRange(stages, stage + 1, stages.length))
          .check(TRAINING);
    }
  }

  private static Stream<JavaClass> listExposedTypes(JavaClass type) {
    Stream<JavaClass> inMembers =
        type.getMembers().stream()
            .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
            .map(JavaMember::getAllInvolvedRawTypes)
            .flatMap(Set::stream);
    return Stream.concat(type.getAllClassesSelfIsAssignableTo().stream(), inMembers);
  }
}
