package dev.mien.spring;

import dev.mien.EmotionRecognizer;
import dev.mien.stream.StreamRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.servlet.http.HttpSessionListener;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.autoconfigure.contributor.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Scope;
import org.springframework.core.io.Resource;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.ServerResponse;

/** Defines Mien's beans. An application's own registry or builder replaces the one here. */
@AutoConfiguration
@EnableConfigurationProperties(MienProperties.class)
public final class MienAutoConfiguration {
  MienAutoConfiguration() {}

  @Bean
  @ConditionalOnMissingBean
  EmotionRecognizer.Builder mienRecognizerBuilder(MienProperties properties) throws IOException {
    MienProperties.Recognizer options = properties.recognizer();
    EmotionRecognizer.Builder builder =
        EmotionRecognizer.builder().maxFaces(options.maxFaces()).minFaceSize(options.minFaceSize());
    Resource model = options.model();
    if (model != null) {
      try (InputStream input = model.getInputStream()) {
        builder.model(input);
      }
    }
    return builder;
  }

  @Bean
  @Scope(BeanDefinition.SCOPE_PROTOTYPE)
  @ConditionalOnMissingBean
  StreamRegistry.Builder mienRegistryBuilder(
      MienProperties properties, EmotionRecognizer.Builder recognizerBuilder) {
    MienProperties.Registry limits = properties.registry();
    StreamRegistry.Builder builder =
        StreamRegistry.builder()
            .recognizer(recognizerBuilder::build)
            .idleTimeout(limits.idleTimeout())
            .maxSessions(limits.maxSessions());
    Optional.ofNullable(limits.maxFramesInFlight()).ifPresent(builder::maxFramesInFlight);
    return builder;
  }

  @Bean
  @ConditionalOnMissingBean
  StreamRegistry mienRegistry(StreamRegistry.Builder builder) {
    return builder.build();
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
  @ConditionalOnClass(RouterFunction.class)
  static class WebConfiguration {
    @Bean
    HttpSessionStreams mienHttpSessionStreams(StreamRegistry registry) {
      return new HttpSessionStreams(registry);
    }

    @Bean
    HttpSessionListener mienSessionListener(HttpSessionStreams streams) {
      return streams.createSessionListener();
    }

    @Bean
    UserFace mienUserFace(StreamRegistry registry) {
      return new UserFace(registry, HttpSessionStreams::findCurrentKey);
    }

    @Bean
    @ConditionalOnBooleanProperty("mien.upload.enabled")
    UploadCounters mienUploadCounters() {
      return new UploadCounters();
    }

    @Bean
    @ConditionalOnBooleanProperty("mien.upload.enabled")
    RouterFunction<ServerResponse> mienUploadRoutes(
        MienProperties properties, HttpSessionStreams streams, UploadCounters counters) {
      return new UploadEndpoint(properties.upload(), streams, counters).createRoutes();
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(MeterBinder.class)
  static class MetricsConfiguration {
    @Bean
    MeterBinder mienMetrics(StreamRegistry registry, Optional<UploadCounters> counters) {
      return new MienMetrics(registry, counters.orElse(null));
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(HealthIndicator.class)
  static class HealthConfiguration {
    @Bean
    @ConditionalOnEnabledHealthIndicator("mien")
    @ConditionalOnMissingBean(name = "mienHealthIndicator")
    HealthIndicator mienHealthIndicator(
        StreamRegistry registry, EmotionRecognizer.Builder recognizerBuilder) {
      return new MienHealthIndicator(registry, recognizerBuilder);
    }
  }
}
