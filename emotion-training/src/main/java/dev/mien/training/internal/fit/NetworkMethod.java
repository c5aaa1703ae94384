package dev.mien.training.internal.fit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalog of network methods and their variants, which is readable without PyTorch. */
public enum NetworkMethod {
  APPEARANCE_CNN,
  LSTM,
  INCEPTION,
  CNN_LSTM,
  CNN1,
  CNN2,
  DBN,
  PIXEL_SVM,
  RAU("deep|shallow"),
  PATCH_CNN,
  MOBILENET_V2("occluded|clear"),
  ROI_KNN("cnn-128|cnn-96|cnn-64|dnn-1000|dnn-2000 vote|no-vote");

  // Options are separated by spaces, and an option's values by "|", with the default first.
  private final String variantOptions;

  NetworkMethod() {
    this("");
  }

  NetworkMethod(String variantOptions) {
    this.variantOptions = variantOptions;
  }

  /**
   * Returns one value for each of this method's options: the requested one, or else the default.
   *
   * @throws IllegalArgumentException if {@code requested} has an unknown value, or two values for
   *     one option
   */
  public List<String> resolveVariant(List<String> requested) {
    List<List<String>> alternatives =
        Stream.of(variantOptions.split(" ", -1))
            .filter(option -> !option.isEmpty())
            .map(option -> List.of(option.split("\\|", -1)))
            .toList();
    List<String> resolved =
        alternatives.stream()
            .map(option ->
                requested.stream().filter(option::contains).findFirst().orElse(option.getFirst()))
            .toList();
    if (!resolved.containsAll(requested)) {
      String expected =
          alternatives.isEmpty()
              ? ": expected no variant"
              : alternatives.stream()
                  .map(List::toString)
                  .collect(Collectors.joining(" and one of ", ": expected one of ", ""));
      throw new IllegalArgumentException(
          this + " has no variant \"" + String.join(",", requested) + "\"" + expected);
    }
    return resolved;
  }

  /** Returns the method called {@code name}, ignoring case. */
  public static Optional<NetworkMethod> named(String name) {
    return NameLookup.search(name, List.of(values()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
