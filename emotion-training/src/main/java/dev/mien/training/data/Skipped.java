package dev.mien.training.data;

/**
 * A file or row of a data set that was not used.
 *
 * @param name the file name, or the row in a table
 * @param reason the category of the cause
 * @param detail a description of the cause; may be empty
 */
public record Skipped(String name, Reason reason, String detail) {
  /** The cause of skipping a file or row. */
  public enum Reason {
    UNREADABLE("unreadable"),
    FACELESS("without a face"),
    UNLABELLED("without a label"),
    CONTEMPT("labelled contempt, which is none of the seven emotions"),
    REPEATED("listed twice"),
    ALSO_TESTED("sharing an image or a person with the test split");

    private final String description;

    Reason(String description) {
      this.description = description;
    }

    @Override
    public String toString() {
      return description;
    }
  }

  /** Creates an entry with an empty {@code detail}. */
  public Skipped(String name, Reason reason) {
    this(name, reason, "");
  }

  @Override
  public String toString() {
    if (detail.isEmpty()) {
      return name;
    }
    return detail.contains(name) ? detail : name + ": " + detail;
  }
}
