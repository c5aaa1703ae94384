package dev.mien.impl;

import dev.mien.Wrapper;
import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.Model;
import dev.mien.impl.pipeline.InferenceContext;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.FeatureWrapper;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds wrappers and face finders by name, among those built in and those that services offer. */
public final class Plugins {
  private Plugins() {}

  /** Returns the implementation of {@code wrapper}, or throws {@link IllegalArgumentException}. */
  public static FeatureWrapper findWrapper(Wrapper wrapper) {
    Supplier<Stream<FeatureWrapper>> candidates =
        () -> Stream.concat(Wrappers.BUILT_IN.stream(), loadServices(FeatureWrapper.class));
    return findByName(
        "wrapper", wrapper.name(), candidates, found -> Wrapper.named(found.name()).name());
  }

  /** Returns the canonical name of a finder, or throws {@link IllegalArgumentException}. */
  public static String resolveFinderName(String name) {
    Supplier<Stream<String>> candidates =
        () ->
            Stream.concat(
                Stream.of(FaceNetwork.FINDER),
                loadServices(FaceFinder.Provider.class).map(FaceFinder.Provider::name));
    return findByName("finder", name, candidates, Function.identity());
  }

  /** Opens the finder named {@code finder}, and the networks of {@code recipe}. */
  public static FaceAnalyzer openAnalyzer(String finder, FeatureRecipe recipe) {
    return openAnalyzer(findProvider(finder), recipe);
  }

  static FaceAnalyzer openAnalyzer(Optional<FaceFinder.Provider> provider, FeatureRecipe recipe) {
    return provider.isEmpty()
        ? FaceAnalyzer.open(recipe.face().orElseThrow(), recipe.appearance())
        : FaceAnalyzer.open(provider.get().open(), recipe.face(), recipe.appearance());
  }

  /** Opens the finder, networks and classifiers of a model. */
  public static InferenceContext openContext(Model model) {
    return InferenceContext.open(model, openAnalyzer(model.finder(), model.features().recipe()));
  }

  /** Returns empty for the face network, which is not a service. */
  static Optional<FaceFinder.Provider> findProvider(String finder) {
    if (resolveFinderName(finder).equals(FaceNetwork.FINDER)) {
      return Optional.empty();
    }
    return Optional.of(
        findByName(
            "finder",
            finder,
            () -> loadServices(FaceFinder.Provider.class),
            FaceFinder.Provider::name));
  }

  /**
   * In a container, the application's class loader and Mien's may each see services of their own.
   */
  private static <T> Stream<T> loadServices(Class<T> type) {
    return Stream.of(Thread.currentThread().getContextClassLoader(), Plugins.class.getClassLoader())
        .distinct()
        .flatMap(loader -> ServiceLoader.load(type, loader).stream())
        .map(ServiceLoader.Provider::get);
  }

  /** Stops at the first match, so a built-in name costs no search of the class path. */
  private static <T> T findByName(
      String kind, String name, Supplier<Stream<T>> candidates, Function<T, String> getName) {
    Optional<T> found =
        candidates.get().filter(it -> getName.apply(it).equalsIgnoreCase(name)).findFirst();
    if (found.isEmpty()) {
      List<String> availableNames = candidates.get().map(getName).distinct().toList();
      throw new IllegalArgumentException(
          "Unknown " + kind + " \"" + name + "\": the class path has " + availableNames);
    }
    return found.get();
  }
}
