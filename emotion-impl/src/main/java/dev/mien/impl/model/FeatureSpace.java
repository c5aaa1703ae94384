package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.require;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Defines a model's feature vectors. Immutable. */
public final class FeatureSpace {
  private final FeatureRecipe recipe;
  private final Projection projection;
  private final double[] averageNeutral;
  private final Map<Long, Projection> migrations;
  private final long fingerprint;

  /**
   * Creates a space.
   *
   * @param migrations by the fingerprint of another space, the affine map from it to this one
   */
  public FeatureSpace(
      FeatureRecipe recipe,
      Projection projection,
      double[] averageNeutral,
      Map<Long, Projection> migrations) {
    for (Projection migration : migrations.values()) {
      require(
          migration.outputLength() == averageNeutral.length,
          "a migration gives %d features, but the model has %d"
              .formatted(migration.outputLength(), averageNeutral.length));
    }
    this.recipe = recipe;
    this.projection = projection;
    this.averageNeutral = averageNeutral;
    this.migrations = Collections.unmodifiableMap(new TreeMap<>(migrations));
    fingerprint = checksumNetworks() << Integer.SIZE | checksumProjection();
  }

  /** Creates a space with no migrations. */
  public FeatureSpace(FeatureRecipe recipe, Projection projection, double[] averageNeutral) {
    this(recipe, projection, averageNeutral, Map.of());
  }

  /** Returns what is measured. */
  public FeatureRecipe recipe() {
    return recipe;
  }

  /** Returns how the measures become a vector. */
  public Projection projection() {
    return projection;
  }

  /** Returns the mean features of the neutral faces that it was fitted on. */
  public double[] averageNeutral() {
    return averageNeutral;
  }

  /** Returns the map from each other space that it accepts, by that space's fingerprint. */
  public Map<Long, Projection> migrations() {
    return migrations;
  }

  /** Returns the number that identifies this space in a saved resting face. */
  public long fingerprint() {
    return fingerprint;
  }

  /**
   * Converts a vector of the space with {@code sourceFingerprint}; empty if it has no migration.
   */
  public Optional<double[]> migrate(long sourceFingerprint, double[] features) {
    if (sourceFingerprint == fingerprint && features.length == averageNeutral.length) {
      return Optional.of(features);
    }
    return Optional.ofNullable(migrations.get(sourceFingerprint))
        .filter(migration -> migration.inputLength() == features.length)
        .map(migration -> migration.apply(features));
  }

  private long checksumNetworks() {
    CRC32 crc = new CRC32();
    recipe.face().ifPresent(face -> crc.update(face.onnx()));
    crc.update(recipe.appearance().onnx());
    return crc.getValue();
  }

  /** Saved resting faces hold the result, so this encoding must never change. */
  private long checksumProjection() {
    CRC32 crc = new CRC32();
    crc.update(ByteBuffer.allocate(Integer.BYTES).putInt(projection.outputLength()).array());
    Stream.concat(Arrays.stream(projection.axes()), Stream.of(projection.offsets(), averageNeutral))
        .forEach(vector -> {
          ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + vector.length * Float.BYTES);
          bytes.putInt(vector.length);
          Arrays.stream(vector).forEach(value -> bytes.putFloat((float) value));
          crc.update(bytes.array());
        });
    return crc.getValue();
  }
}
