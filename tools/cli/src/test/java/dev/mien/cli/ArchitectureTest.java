package dev.mien.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  // The command runs on the class path, where no module descriptor applies.
  private static final String ALLOWED_INTERNAL_TYPES =
      ".*\\.(AtomicFile|CsvTable|FileTable|ImageDecoder|NetworkMethod|OpenCvRuntime|VideoWriter)(\\$.*)?";

  @Test
  void usesOnlyListedInternalTypes() {
    DescribedPredicate<JavaClass> isUnlisted =
        DescribedPredicate.describe(
            "are internal and unlisted",
            type ->
                type.getName().matches("dev\\.mien\\.(impl|(\\w+\\.)?internal)\\..*")
                    && !type.getName().matches(ALLOWED_INTERNAL_TYPES));

    noClasses()
        .should()
        .dependOnClassesThat(isUnlisted)
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.mien.cli"));
  }
}
