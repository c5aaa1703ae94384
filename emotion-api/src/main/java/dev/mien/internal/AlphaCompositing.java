package dev.mien.internal;

/**
 * Composites pixels over a black background, so that color stored under transparency is never
 * analyzed. Over black, the result equals the premultiplied color.
 */
public final class AlphaCompositing {
  private AlphaCompositing() {}

  /** Returns {@code channel * alpha / 255}, rounded. Both arguments are in [0, 255]. */
  public static int premultiply(int channel, int alpha) {
    return (channel * alpha + 127) / 255;
  }

  /** Converts a non-premultiplied {@code 0xAARRGGBB} to the visible {@code 0xRRGGBB}. */
  public static int compositeOverBlack(int argb) {
    int alpha = argb >>> 24;
    if (alpha == 255) {
      return argb & 0xffffff;
    }
    return premultiply(argb >> 16 & 0xff, alpha) << 16
        | premultiply(argb >> 8 & 0xff, alpha) << 8
        | premultiply(argb & 0xff, alpha);
  }
}
