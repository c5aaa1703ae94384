package dev.mien.cli.rows;

import dev.mien.cli.Messages;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** Gives each label a unique column heading. A label may be any text. */
final class HeadingAllocator {
  private final Set<String> usedHeadings = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  HeadingAllocator(Collection<String> fixedHeadings) {
    usedHeadings.addAll(fixedHeadings);
  }

  /** Returns {@code label}, with {@code prefix} prepended until it is unused and not a formula. */
  String allocate(String prefix, String label) {
    String heading = Messages.escapeControls(label);
    while (CsvLayout.isFormula(heading) || !usedHeadings.add(heading)) {
      heading = prefix + "_" + heading;
    }
    return heading;
  }
}
