package dev.mien.benchmarks.support;

import static java.lang.Double.parseDouble;

import dev.mien.Face;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * One photo of GENKI.
 *
 * @param file the image file
 * @param smiles whether its face smiles
 * @param pose the labelled head pose, with Mien's signs
 */
public record GenkiPhoto(Path file, boolean smiles, Face.Pose pose) {
  /** Returns every photo in the data's directory. */
  public static List<GenkiPhoto> read(Path directory) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser rows = format.parse(Files.newBufferedReader(directory.resolve("smiles.csv")))) {
      return rows.stream()
          .map(row ->
              new GenkiPhoto(
                  directory.resolve(row.get("file")), row.get("smile").equals("1"), parsePose(row)))
          .toList();
    }
  }

  private static Face.Pose parsePose(CSVRecord row) {
    return new Face.Pose(
        parseDouble(row.get("yaw")), parseDouble(row.get("pitch")), parseDouble(row.get("roll")));
  }
}
