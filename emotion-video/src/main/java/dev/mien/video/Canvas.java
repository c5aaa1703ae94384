package dev.mien.video;

import static dev.mien.internal.AlphaCompositing.premultiply;

import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import java.nio.ByteBuffer;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/**
 * The visible part of an image, as BGR pixels on the Java heap. Coordinates in its methods are
 * those of the stored image, before cropping and rotation.
 */
final class Canvas {
  private static final int BYTES_PER_PIXEL = PixelFormat.BGR.bytesPerPixel();

  private final int storedWidth;
  private final int storedHeight;
  private final CropMargins crop;
  private final int width;
  private final int height;
  private final Orientation orientation;
  private final byte[] pixels;

  /** Allocates a black image. {@code crop} must fit in the stored size. */
  Canvas(int storedWidth, int storedHeight, CropMargins crop, Orientation orientation) {
    this.storedWidth = storedWidth;
    this.storedHeight = storedHeight;
    this.crop = crop;
    this.orientation = orientation;
    width = storedWidth - crop.left() - crop.right();
    height = storedHeight - crop.top() - crop.bottom();
    pixels = new byte[BYTES_PER_PIXEL * width * height];
  }

  /** Copies a BGR image to the position ({@code left}, {@code top}), clipped to the canvas. */
  void draw(AVFrame bgr, int left, int top) {
    int stride = bgr.linesize(0);
    ByteBuffer rows = bgr.data(0).capacity((long) stride * bgr.height()).asByteBuffer();
    int x = Math.max(crop.left(), left);
    int columnCount = Math.min(crop.left() + width, left + bgr.width()) - x;
    int bottom = Math.min(crop.top() + height, top + bgr.height());
    for (int y = Math.max(crop.top(), top); y < bottom && columnCount > 0; y++) {
      rows.get(
          (y - top) * stride + (x - left) * BYTES_PER_PIXEL,
          pixels,
          getOffset(x, y),
          columnCount * BYTES_PER_PIXEL);
    }
  }

  /** Composites the pixels over black. {@code mask} is gray, uncropped, and of any size. */
  void applyAlpha(Canvas mask) {
    for (int y = crop.top(); y < crop.top() + height; y++) {
      int maskY = (int) ((long) y * mask.height / storedHeight);
      for (int x = crop.left(); x < crop.left() + width; x++) {
        int maskX = (int) ((long) x * mask.width / storedWidth);
        int alpha = mask.pixels[mask.getOffset(maskX, maskY) + 1] & 0xff;
        int offset = getOffset(x, y);
        for (int i = offset; i < offset + BYTES_PER_PIXEL; i++) {
          pixels[i] = (byte) premultiply(pixels[i] & 0xff, alpha);
        }
      }
    }
  }

  /** Returns an upright frame that shares these pixels. */
  ImageFrame toImageFrame() {
    return ImageFrame.wrap(
            ByteBuffer.wrap(pixels), width, height, BYTES_PER_PIXEL * width, PixelFormat.BGR)
        .rotated(orientation.degrees());
  }

  private int getOffset(int x, int y) {
    int row = orientation.flipped() ? height - 1 - (y - crop.top()) : y - crop.top();
    return (row * width + x - crop.left()) * BYTES_PER_PIXEL;
  }
}
