package dev.mien.impl.model.io;

import static dev.mien.impl.model.Checks.require;

import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Projection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** The keys and parts of a model file that hold the feature space, its networks and migrations. */
final class FeatureSpaceCodec {
  private static final String FEATURES_PART = "features.bin";
  private static final String FACE_PART = "face.onnx";
  private static final String APPEARANCE_PART = "appearance.onnx";
  private static final String FORMAT_3_MIGRATION_PART = "former.bin";
  private static final String FINGERPRINT_KEY = "fingerprint";
  private static final String MIGRATIONS_KEY = "migrations";

  private FeatureSpaceCodec() {}

  static FeatureSpace read(Manifest manifest, Map<String, byte[]> parts) {
    int appearanceLength = manifest.getInt("appearance.length");
    var recipe =
        new FeatureRecipe(
            FeatureSet.parse(manifest.getString("features")),
            FaceNetworkCodec.hasNetwork(manifest)
                ? Optional.of(FaceNetworkCodec.read(manifest, Archive.getPart(parts, FACE_PART)))
                : Optional.empty(),
            appearanceLength == 0
                ? Appearance.NONE
                : new Appearance(Archive.getPart(parts, APPEARANCE_PART), appearanceLength));
    Map<Long, Projection> migrations = readMigrations(manifest, parts);
    FeatureSpace space =
        BinaryReader.readFully(
            Archive.getPart(parts, FEATURES_PART),
            in -> {
              Projection projection = readProjection(in, recipe.length());
              return new FeatureSpace(
                  recipe, projection, in.readVector(projection.outputLength()), migrations);
            });
    require(
        !manifest.has(FINGERPRINT_KEY)
            || toHex(space.fingerprint()).equals(manifest.getString(FINGERPRINT_KEY)),
        "its classifiers were made for other features or another network");
    return space;
  }

  static void write(FeatureSpace space, Manifest manifest, Map<String, byte[]> parts) {
    FeatureRecipe recipe = space.recipe();
    manifest
        .put("features", FeatureSet.format(recipe.sets()))
        .put("appearance.length", recipe.appearance().length())
        .put(FINGERPRINT_KEY, toHex(space.fingerprint()))
        .put(
            MIGRATIONS_KEY,
            String.join(
                ",", space.migrations().keySet().stream().map(FeatureSpaceCodec::toHex).toList()));
    parts.put(
        FEATURES_PART,
        writeProjection(space.projection(), new BinaryWriter())
            .writeVector(space.averageNeutral())
            .toBytes());
    space
        .migrations()
        .forEach((fingerprint, migration) ->
            parts.put(
                getMigrationPartName(fingerprint),
                writeProjection(migration, new BinaryWriter().writeInt(migration.inputLength()))
                    .toBytes()));
    recipe
        .face()
        .ifPresent(face -> {
          FaceNetworkCodec.write(face, manifest);
          parts.put(FACE_PART, face.onnx());
        });
    if (recipe.appearance().length() > 0) {
      parts.put(APPEARANCE_PART, recipe.appearance().onnx());
    }
  }

  private static Map<Long, Projection> readMigrations(
      Manifest manifest, Map<String, byte[]> parts) {
    if (manifest.getFormat() < 4) {
      byte[] part = parts.get(FORMAT_3_MIGRATION_PART);
      return part == null
          ? Map.of()
          : BinaryReader.readFully(part, FeatureSpaceCodec::readFormat3Migration);
    }
    String list = manifest.getString(MIGRATIONS_KEY);
    Map<Long, Projection> migrations = new HashMap<>();
    for (String digits : list.isEmpty() ? new String[0] : list.split(",", -1)) {
      require(
          digits.matches("[0-9a-f]{16}"),
          "a migration's fingerprint must be 16 hexadecimal digits, but was " + digits);
      long fingerprint = HexFormat.fromHexDigitsToLong(digits);
      byte[] part = Archive.getPart(parts, getMigrationPartName(fingerprint));
      migrations.put(
          fingerprint, BinaryReader.readFully(part, in -> readProjection(in, in.readInt())));
    }
    return migrations;
  }

  private static Map<Long, Projection> readFormat3Migration(BinaryReader in) {
    long fingerprint = (long) in.readInt() << Integer.SIZE | Integer.toUnsignedLong(in.readInt());
    return Map.of(fingerprint, readProjection(in, in.readInt()));
  }

  private static Projection readProjection(BinaryReader in, int inputLength) {
    double[][] axes = in.readMatrix(inputLength);
    return new Projection(axes, in.readVector(axes.length));
  }

  private static BinaryWriter writeProjection(Projection projection, BinaryWriter out) {
    return out.writeMatrix(projection.axes()).writeVector(projection.offsets());
  }

  private static String getMigrationPartName(long fingerprint) {
    return "migrations/" + toHex(fingerprint) + ".bin";
  }

  private static String toHex(long fingerprint) {
    return HexFormat.of().toHexDigits(fingerprint);
  }
}
