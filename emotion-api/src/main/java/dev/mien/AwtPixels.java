package dev.mien;

import static dev.mien.internal.AlphaCompositing.compositeOverBlack;
import static dev.mien.internal.AlphaCompositing.premultiply;

import dev.mien.spi.Pixels;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentSampleModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.awt.image.SinglePixelPackedSampleModel;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.function.IntFunction;

/**
 * Views of a {@link BufferedImage}, composited over black if it has alpha. Only this class needs
 * {@code java.desktop}.
 */
final class AwtPixels {
  private AwtPixels() {}

  static Pixels of(BufferedImage image) {
    Raster raster = image.getRaster();
    ColorModel colorModel = image.getColorModel();
    int width = image.getWidth();
    int height = image.getHeight();
    return switch (image.getType()) {
      case BufferedImage.TYPE_3BYTE_BGR,
          BufferedImage.TYPE_4BYTE_ABGR_PRE,
          BufferedImage.TYPE_BYTE_GRAY ->
          wrapInterleaved(raster);
      case BufferedImage.TYPE_4BYTE_ABGR -> wrapAbgr(raster);
      case BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB_PRE -> wrapPacked(raster);
      case BufferedImage.TYPE_INT_ARGB -> new Argb(wrapPacked(raster), width, height);
      default ->
          colorModel.getColorSpace().getType() == ColorSpace.TYPE_GRAY
              ? new Gray(raster, colorModel, width, height)
              : new Converted(raster, colorModel, width, height);
    };
  }

  private static Pixels wrapInterleaved(Raster raster) {
    var layout = (ComponentSampleModel) raster.getSampleModel();
    int lastBand = layout.getNumBands() - 1;
    return new RawPixels.Interleaved(
        wrapBytes(raster),
        raster.getWidth(),
        raster.getHeight(),
        layout.getScanlineStride(),
        layout.getPixelStride(),
        getBandOffset(raster, 0),
        getBandOffset(raster, Math.min(1, lastBand)),
        getBandOffset(raster, Math.min(2, lastBand)));
  }

  private static Pixels wrapAbgr(Raster raster) {
    int alphaBand = 3;
    return new Abgr(
        wrapBytes(raster).order(ByteOrder.LITTLE_ENDIAN),
        getBandOffset(raster, alphaBand),
        ((ComponentSampleModel) raster.getSampleModel()).getScanlineStride(),
        raster.getWidth(),
        raster.getHeight());
  }

  private static ByteBuffer wrapBytes(Raster raster) {
    return ByteBuffer.wrap(((DataBufferByte) raster.getDataBuffer()).getData());
  }

  /** Returns the index of the top left pixel's sample in {@code band}. */
  private static int getBandOffset(Raster raster, int band) {
    var layout = (ComponentSampleModel) raster.getSampleModel();
    return raster.getDataBuffer().getOffset()
        + layout.getOffset(
            -raster.getSampleModelTranslateX(), -raster.getSampleModelTranslateY(), band);
  }

  private static Packed wrapPacked(Raster raster) {
    var layout = (SinglePixelPackedSampleModel) raster.getSampleModel();
    var data = (DataBufferInt) raster.getDataBuffer();
    int origin =
        data.getOffset()
            + layout.getOffset(
                -raster.getSampleModelTranslateX(), -raster.getSampleModelTranslateY());
    return new Packed(
        data.getData(), origin, layout.getScanlineStride(), raster.getWidth(), raster.getHeight());
  }

  private record Packed(int[] data, int origin, int stride, int width, int height)
      implements Pixels {
    int getPixel(int x, int y) {
      return data[origin + y * stride + x];
    }

    @Override
    public void read(int[] xs, int[] ys, int count, int[] rgb) {
      for (int i = 0; i < count; i++) {
        rgb[i] = getPixel(xs[i], ys[i]) & 0xffffff;
      }
    }

    @Override
    public Pixels copy(IntFunction<ByteBuffer> allocator) {
      int rowBytes = Integer.BYTES * width;
      ByteBuffer copy = allocator.apply(Math.multiplyExact(rowBytes, height));
      IntBuffer rows = copy.slice().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
      for (int y = 0; y < height; y++) {
        rows.put(data, origin + y * stride, width);
      }
      return RawPixels.of(copy, width, height, rowBytes, PixelFormat.BGRA);
    }
  }

  private record Argb(Packed packed, int width, int height) implements Pixels {
    @Override
    public void read(int[] xs, int[] ys, int count, int[] rgb) {
      for (int i = 0; i < count; i++) {
        rgb[i] = compositeOverBlack(packed.getPixel(xs[i], ys[i]));
      }
    }
  }

  private record Abgr(ByteBuffer bytes, int origin, int stride, int width, int height)
      implements Pixels {
    @Override
    public void read(int[] xs, int[] ys, int count, int[] rgb) {
      for (int i = 0; i < count; i++) {
        int rgba = bytes.getInt(origin + ys[i] * stride + xs[i] * Integer.BYTES);
        rgb[i] = compositeOverBlack(Integer.rotateRight(rgba, Byte.SIZE));
      }
    }
  }

  /** Reads samples as stored, because AWT treats gray as linear and would brighten it. */
  private record Gray(Raster raster, ColorModel colorModel, int width, int height)
      implements Pixels {
    @Override
    public void read(int[] xs, int[] ys, int count, int[] rgb) {
      boolean hasStraightAlpha = colorModel.hasAlpha() && !colorModel.isAlphaPremultiplied();
      for (int i = 0; i < count; i++) {
        int alpha = hasStraightAlpha ? readSample(xs[i], ys[i], 1) : 255;
        rgb[i] = premultiply(readSample(xs[i], ys[i], 0), alpha) * 0x010101;
      }
    }

    /** Returns a sample scaled to [0, 255]. */
    private int readSample(int x, int y, int band) {
      float maxValue =
          switch (raster.getTransferType()) {
            case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> 1;
            default -> (float) ((1L << colorModel.getComponentSize(band)) - 1);
          };
      return Math.clamp(Math.round(255 * raster.getSampleFloat(x, y, band) / maxValue), 0, 255);
    }
  }

  private record Converted(Raster raster, ColorModel colorModel, int width, int height)
      implements Pixels {
    @Override
    public void read(int[] xs, int[] ys, int count, int[] rgb) {
      Object pixel = null;
      for (int i = 0; i < count; i++) {
        pixel = raster.getDataElements(xs[i], ys[i], pixel);
        rgb[i] = compositeOverBlack(colorModel.getRGB(pixel));
      }
    }
  }
}
