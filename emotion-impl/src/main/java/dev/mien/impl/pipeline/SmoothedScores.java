package dev.mien.impl.pipeline;

/**
 * The smoothed scores of a face in a stream.
 *
 * @param probabilities one for each label, smoothed
 * @param top the most probable label, with hysteresis
 */
public record SmoothedScores(double[] probabilities, String top) {}
