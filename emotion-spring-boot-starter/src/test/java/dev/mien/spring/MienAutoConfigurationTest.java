package dev.mien.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.mien.EmotionRecognizer;
import dev.mien.stream.StreamListener;
import dev.mien.stream.StreamRegistry;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.web.servlet.function.RouterFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class MienAutoConfigurationTest {
  private static final AutoConfigurations MIEN = AutoConfigurations.of(MienAutoConfiguration.class);

  private final WebApplicationContextRunner runner =
      new WebApplicationContextRunner().withConfiguration(MIEN);

  static class ListenerConfiguration {
    final List<String> openedKeys = new ArrayList<>();

    @Bean
    StreamRegistry customRegistry(StreamRegistry.Builder builder) {
      return builder
          .listener(key -> {
            openedKeys.add(key);
            return new StreamListener() {};
          })
          .build();
    }
  }

  @Test
  void disablesUploadByDefaultAndClosesRegistryWithContext() {
    List<StreamRegistry> registries = new ArrayList<>();
    runner.run(context -> {
      assertThat(context).hasSingleBean(UserFace.class).doesNotHaveBean(RouterFunction.class);
      registries.add(context.getBean(StreamRegistry.class));
    });

    assertThatIllegalStateException().isThrownBy(() -> registries.getFirst().open("key"));
  }

  @Test
  void startsWithoutOptionalLibraries() {
    new ApplicationContextRunner()
        .withConfiguration(MIEN)
        .withClassLoader(
            new FilteredClassLoader(
                "io.micrometer", "org.springframework.boot.health", "org.springframework.web"))
        .withPropertyValues("mien.upload.enabled=true")
        .run(context ->
            assertThat(context)
                .hasSingleBean(StreamRegistry.class)
                .doesNotHaveBean("mienMetrics")
                .doesNotHaveBean("mienHealthIndicator")
                .doesNotHaveBean("mienUploadRoutes"));
  }

  @Test
  void appliesPropertiesToCustomRegistry() {
    runner
        .withUserConfiguration(ListenerConfiguration.class)
        .withPropertyValues("mien.recognizer.min-face-size=0.9")
        .run(context -> {
          StreamRegistry registry = context.getBean(StreamRegistry.class);
          assertThat(registry.push("key", TestServer.readPortrait())).isEmpty();
          assertThat(context.getBean(ListenerConfiguration.class).openedKeys)
              .containsExactly("key");
        });
  }

  @ParameterizedTest
  @CsvSource({
    "mien.upload.path=camera/, mien.upload.path must start with a slash",
    "mien.upload.max-size=0B, mien.upload.max-size in bytes must be in",
    "mien.upload.max-pixels=-1, mien.upload.max-pixels must be in",
    "mien.upload.max-frame-rate=0, mien.upload.max-frame-rate must be in",
    "mien.registry.idle-timeout=0s, idleTimeout must be positive",
    "mien.recognizer.max-faces=0, maxFaces",
    "mien.recognizer.model=classpath:missing.mien, missing.mien"
  })
  void failsStartupOnInvalidProperty(String property, String expectedMessage) {
    runner
        .withPropertyValues(property)
        .run(context ->
            assertThat(context).getFailure().rootCause().hasMessageContaining(expectedMessage));
  }

  @Test
  void reportsDownWhenRecognizerCannotOpen(@TempDir Path directory) {
    runner.run(context -> {
      HealthIndicator indicator = context.getBean(HealthIndicator.class);
      Health health = indicator.health();
      assertThat(health.getStatus()).isEqualTo(Status.UP);
      assertThat(health.getDetails()).containsEntry("sessions", 0);

      context.getBean(EmotionRecognizer.Builder.class).model(directory.resolve("missing.mien"));
      assertThat(indicator.health().getStatus()).isEqualTo(Status.DOWN);
    });
  }

  @Test
  void userFaceFailsOutsideRequest() {
    runner.run(context ->
        assertThatIllegalStateException()
            .isThrownBy(() -> context.getBean(UserFace.class).describe(Duration.ofSeconds(1)))
            .withMessageContaining("forCurrentSession"));
  }

  @Test
  void metadataDescribesEveryProperty() throws Exception {
    // Maven puts this module's classes before its dependencies.
    try (InputStream input =
        MienProperties.class.getResourceAsStream("/META-INF/spring-configuration-metadata.json")) {
      JsonNode properties = JsonMapper.shared().readTree(input).get("properties");
      assertThat(properties.findValuesAsString("name"))
          .contains("mien.upload.enabled", "mien.registry.idle-timeout", "mien.recognizer.model");
      assertThat(properties).allMatch(property -> property.has("description"));
    }
  }
}
