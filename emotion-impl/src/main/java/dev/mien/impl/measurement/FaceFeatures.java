package dev.mien.impl.measurement;

import dev.mien.Face;
import dev.mien.Status;
import dev.mien.spi.FaceShape;

/**
 * A face as training sees it.
 *
 * @param shape its landmarks and pose
 * @param face the same, as the API reports them
 * @param status whether it can be read
 * @param measures its features, before the projection
 */
public record FaceFeatures(FaceShape shape, Face face, Status status, double[] measures) {}
