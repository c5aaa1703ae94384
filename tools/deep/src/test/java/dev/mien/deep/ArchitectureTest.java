package dev.mien.deep;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void keepsDependenciesOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("layers")
        .definedBy("..deep.nn.layers")
        .layer("optim")
        .definedBy("..deep.nn.optim")
        .layer("bundled")
        .definedBy("..deep.bundled..")
        .layer("papers")
        .definedBy("..deep.papers..")
        .whereLayer("layers")
        .mayNotAccessAnyLayer()
        .whereLayer("optim")
        .mayOnlyAccessLayers("layers")
        .whereLayer("bundled")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("papers")
        .mayNotBeAccessedByAnyLayer()
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.mien.deep"));
  }
}
