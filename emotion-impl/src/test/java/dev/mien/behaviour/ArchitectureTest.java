package dev.mien.behaviour;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_USE_JAVA_UTIL_LOGGING;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import java.net.URL;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.mien");

  private static final List<String> STAGES =
      List.of(
          "math",
          "wrapper",
          "inference..",
          "image",
          "model",
          "model.io",
          "detection",
          "tracking",
          "pipeline",
          "measurement");

  @Test
  void apiDependsOnlyOnJdkAndAnnotations() {
    String[] api = {"dev.mien", "dev.mien.internal", "dev.mien.spi", "dev.mien.stream"};
    classes()
        .that()
        .resideInAnyPackage(api)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.mien",
            "dev.mien.internal",
            "dev.mien.spi",
            "dev.mien.stream",
            "java..",
            "org.jspecify..",
            "com.fasterxml.jackson.annotation")
        .check(LIBRARY);
  }

  @Test
  void noStageDependsOnLaterStage() {
    String[] packages =
        STAGES.stream().map(stage -> "dev.mien.impl." + stage).toArray(String[]::new);
    for (int stage = 0; stage < packages.length - 1; stage++) {
      noClasses()
          .that()
          .resideInAPackage(packages[stage])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(Arrays.copyOfRange(packages, stage + 1, packages.length))
          .check(LIBRARY);
    }
    slices().matching("dev.mien.impl.(*)..").should().beFreeOfCycles().check(LIBRARY);
  }

  @Test
  void onlyEngineAdaptersImportAnInferenceEngine() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.mien.impl.inference.*")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*opencv_dnn.*")
        .check(LIBRARY);
  }

  @Test
  void onlyClassifiersImportSmile() {
    noClasses()
        .that()
        .haveNameNotMatching(
            ".*\\.(PairwiseSvm|RandomForest|NearestNeighbors|ForestCodec|ClassifierCodec)")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("smile..")
        .check(LIBRARY);
  }

  @Test
  void modelRecordsOpenNoNetwork() {
    noClasses()
        .that()
        .resideInAPackage("dev.mien.impl.model..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(InferenceEngine.class, InferenceSession.class)
        .check(LIBRARY);
  }

  @Test
  void implementationDoesNotDependOnDesktopModule() {
    noClasses()
        .that()
        .resideInAPackage("dev.mien.impl..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "javax.imageio..")
        .check(LIBRARY);
  }

  @Test
  void libraryPrintsNothingAndOpensNoConnection() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(LIBRARY);
    NO_CLASSES_SHOULD_USE_JAVA_UTIL_LOGGING.check(LIBRARY);
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.http\\..*|java\\..*(Socket|SocketChannel|DatagramChannel)")
        .check(LIBRARY);
    noClasses()
        .should()
        .accessTargetWhere(
            target(owner(assignableTo(URL.class)))
                .and(target(nameMatching("open(Stream|Connection)|getContent"))))
        .check(LIBRARY);
  }
}
