package dev.mien.training.internal.read;

import dev.mien.training.internal.read.CsvTable.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads FairFace: photos with age and ethnic group annotations, and no expression labels. */
public final class FairFace {
  private static final List<String> COLUMNS = List.of("file", "age", "group");
  private static final int HOLDOUT_PERIOD = 10;

  /**
   * One photo.
   *
   * @param file the image file
   * @param age a range of years, such as {@code 20-29}
   * @param group the ethnic group, as the data set records it
   */
  public record Photo(Path file, String age, String group) {
    /** Returns whether this photo is excluded from training, and reserved for evaluation. */
    public boolean isHeldOut() {
      return Math.floorMod(String.valueOf(file.getFileName()).hashCode(), HOLDOUT_PERIOD) == 0;
    }
  }

  private FairFace() {}

  /** Returns the photos that {@code people.csv} in {@code directory} lists. */
  public static List<Photo> read(Path directory) throws IOException {
    CsvTable table =
        CsvTable.read(
            directory.resolve("people.csv"),
            names -> names.containsAll(COLUMNS),
            "the columns " + COLUMNS);
    List<Photo> photos = new ArrayList<>();
    for (Row row : table.rows()) {
      photos.add(
          new Photo(
              directory.resolve(row.get(table.findColumn(List.of("file")))),
              row.get(table.findColumn(List.of("age"))),
              row.get(table.findColumn(List.of("group")))));
    }
    return photos;
  }
}
