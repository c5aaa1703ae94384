package dev.mien;

/**
 * The order of bytes in a raw frame, at 8 bits a channel. Alpha is ignored. The YUV formats are
 * read in BT.601's video range, and their chroma dimensions are rounded up.
 */
public enum PixelFormat {
  /** Red, green, blue. */
  RGB(3),
  /** Blue, green, red, as OpenCV stores them. */
  BGR(3),
  /** Red, green, blue, alpha, as a browser's canvas stores them. */
  RGBA(4),
  /** Blue, green, red, alpha. */
  BGRA(4),
  /** One byte of brightness. */
  GRAY(1),
  /** A plane of luma, then a half-height plane of V and U pairs with the same stride. */
  NV21(1),
  /** As {@link #NV21} with U before V, as hardware decoders give it. */
  NV12(1),
  /**
   * A plane of luma, then one of U and one of V with half its width, height and stride, as WebRTC
   * gives it.
   */
  I420(1),
  /** Luma, U, luma and V for each pair of pixels, as webcams give it. Also called YUY2. */
  YUYV(2);

  private final int bytesPerPixel;

  PixelFormat(int bytesPerPixel) {
    this.bytesPerPixel = bytesPerPixel;
  }

  /** Returns the bytes that a pixel takes in a row; for a format with planes, in a row of luma. */
  public int bytesPerPixel() {
    return bytesPerPixel;
  }
}
