package dev.mien.training.internal.rows;

import dev.mien.spi.FeatureHistory;
import java.util.function.Supplier;

/**
 * A labeled time step in a stream, which each wrapper turns into a row.
 *
 * @param label the expression at that step
 * @param history deterministically rebuilds the feature history up to that step
 */
public record Episode(String label, Supplier<FeatureHistory> history) {}
