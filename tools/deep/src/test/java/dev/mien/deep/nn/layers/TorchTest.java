package dev.mien.deep.nn.layers;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.GradientCollector;
import ai.djl.util.Utils;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TorchTest {
  @Test
  void keepsDjlOffline() {
    Torch.newManager().close();
    assertThat(Utils.isOfflineMode()).isTrue();
  }

  @Test
  void retainsScalarAcrossGarbageCollection() throws InterruptedException {
    try (NDManager manager = Torch.newManager()) {
      NDArray weight = manager.ones(new Shape(1));
      weight.setRequiresGradient(true);
      try (GradientCollector collector = Torch.getEngine().newGradientCollector()) {
        NDArray loss = Torch.times(weight, 3);
        System.gc();
        // Another thread frees what was collected.
        Thread.sleep(100);
        collector.backward(loss);
      }
      assertThat(weight.getGradient().getFloat()).isEqualTo(3);
    }
  }

  @Test
  void forbidsUnretainedScalarsInDifferentiableCode() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(Optimizer|Covariance)")
        .should()
        .callMethod(NDArray.class, "mul", Number.class)
        .orShould()
        .callMethod(NDArray.class, "div", Number.class)
        .orShould()
        .callMethod(NDArray.class, "pow", Number.class)
        .because("only Torch.times keeps it until the backward pass")
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.mien.deep"));
  }

  @Test
  void startsDjlOnlyThroughTorch() throws IOException {
    Path sources = Path.of(System.getProperty("mien.root"), "tools/deep/src");
    try (Stream<Path> files = Files.walk(sources)) {
      assertThat(
              files.filter(
                  file -> file.getFileName().toString().matches("(?!Torch(Test)?\\.).*\\.java")))
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(file).content().doesNotContain("newBaseManager", "ai.djl.engine"));
    }
  }
}
