package dev.mien.benchmarks.papers;

import dev.mien.Wrapper;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.Networks;
import dev.mien.training.internal.TrainingOptions;
import dev.mien.training.internal.fit.Estimator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One system, as options of {@code mien train}.
 *
 * @param options its variant, or else its features and wrapper
 * @param published the paper's figure and data
 */
record PaperSystem(String method, List<String> options, String published) {
  static final List<PaperSystem> ALL =
      List.of(
          of("linear-svm", "geometry,static-differential", "–"),
          of("linear-svm", "static-differential", "–"),
          of("appearance-cnn", "static-differential", "–"),
          of("lstm", "geometry,sequential", "not given"),
          of("lstm", "geometry,sequential-differential", "not given"),
          of("lstm", "sequential-differential", "–"),
          of("inception", "", "not given"),
          of("cnn-lstm", "sequential-differential", "not given"),
          of("cnn1", "", "under cnn2, JAFFE"),
          of("cnn2", "", "65.22%, JAFFE; 95.71% on known persons"),
          of("dbn", "", "59.48%, JAFFE"),
          of("pixel-svm", "", "about 59%, JAFFE"),
          of("rau", "shallow", "48.19% top-2, JAFFE"),
          of("rau", "deep", "59.25% top-2, JAFFE"),
          of("patch-cnn", "", "86.38%, JAFFE patches"),
          of("mobilenet-v2", "clear", "not given"),
          of("mobilenet-v2", "occluded", "93.5%, own occluded photos"),
          ofRoiKnn("cnn-64,no-vote", "69.4%"),
          ofRoiKnn("cnn-64,vote", "73.3%"),
          ofRoiKnn("cnn-96,no-vote", "71.4%"),
          ofRoiKnn("cnn-96,vote", "74.2%"),
          ofRoiKnn("cnn-128,no-vote", "73.4%"),
          ofRoiKnn("cnn-128,vote", "76.3%"),
          ofRoiKnn("dnn-1000,no-vote", "69.0%"),
          ofRoiKnn("dnn-1000,vote", "67.8%"),
          ofRoiKnn("dnn-2000,no-vote", "68.5%"),
          ofRoiKnn("dnn-2000,vote", "66.4%"));

  private static PaperSystem of(String method, String options, String published) {
    return new PaperSystem(
        method, options.isEmpty() ? List.of() : List.of(options.split(",", -1)), published);
  }

  private static PaperSystem ofRoiKnn(String variant, String accuracy) {
    return of("roi-knn", variant, accuracy + ", CK+ and web photos");
  }

  String name() {
    return (method + " " + String.join(", ", options)).strip();
  }

  String getFileName() {
    return name().replaceAll("[, ]+", "_");
  }

  /** Returns its options, which fine-tune a model if one is given. */
  TrainingOptions.Builder createOptionsBuilder(Optional<Path> initialModel, Path checkpoints) {
    var training = TrainingOptions.builder();
    List<String> variant = new ArrayList<>();
    for (String option : options) {
      if (option.equals("geometry")) {
        training.features(FeatureSet.parse(option));
      } else if (Wrappers.NAMES.stream().anyMatch(wrapper -> wrapper.name().equals(option))) {
        training.wrapper(Wrapper.named(option));
      } else {
        variant.add(option);
      }
    }
    training.estimator(
        Estimator.named(
            method, new Networks.Options(variant, OptionalInt.empty(), initialModel, checkpoints)));
    return training;
  }
}
