package dev.mien.impl.image;

import static org.bytedeco.opencv.global.opencv_core.CV_16U;
import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_ANYDEPTH;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_LOAD_GDAL;
import static org.bytedeco.opencv.global.opencv_imgcodecs.haveImageWriter;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imdecodemulti;

import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.impl.inference.opencv.OpenCvRuntime;
import dev.mien.internal.AlphaCompositing;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.Range;

/**
 * Calls OpenCV's image codecs. The native arguments are reused, because JavaCPP allocates none in a
 * process that is past its memory limit. They are empty between calls. Not thread-safe.
 */
final class OpenCvCodec {
  static final int BGR_CHANNELS = 3;

  private static final int BGRA_CHANNELS = 4;

  /**
   * Keeps alpha as {@code IMREAD_UNCHANGED} does, but also applies the EXIF orientation. Decoding
   * from memory never involves GDAL.
   */
  private static final int KEEP_CHANNELS_AND_DEPTH = IMREAD_LOAD_GDAL;

  // Some cameras omit the end marker, and libjpeg reads slightly past the last pixel.
  private static final int JPEG_PADDING_BYTES = 16;
  private static final int GIF_BACKGROUND_INDEX_OFFSET = 11;

  private final Mat inputBuffer = new Mat().retainReference();
  private final MatVector pages = new MatVector().retainReference();
  private final Range firstPage = new Range(0, 1).retainReference();

  private OpenCvCodec() {}

  static OpenCvCodec open() {
    return OpenCvRuntime.call("prepare to decode", OpenCvCodec::new);
  }

  ImageFrame decode(EncodedImage encoded, ImageHeader.Format format, ImageHeader header)
      throws IOException {
    try {
      fillInputBuffer(encoded, format);
      int flags =
          header.hasAlpha()
              ? KEEP_CHANNELS_AND_DEPTH
              : header.maxValue() == 0 ? IMREAD_COLOR : IMREAD_COLOR | IMREAD_ANYDEPTH;
      // Unlike imdecode, this returns no new object.
      if (!imdecodemulti(inputBuffer, flags, pages, firstPage) || pages.empty()) {
        throw format == ImageHeader.Format.GIF && !haveImageWriter(".gif")
            ? new ImageDecodeException("needs a newer OpenCV than the one on the class path")
            : ImageDecodeException.createDamaged(null);
      }
      Mat image = pages.get(0);
      if (header.maxValue() != 0) {
        image.convertTo(image, CV_8U, 255.0 / header.maxValue(), 0);
      } else if (image.depth() == CV_16U) {
        image.convertTo(image, CV_8U, 255.0 / 65_535, 0);
      }
      return image.channels() == BGRA_CHANNELS ? compositeOverBlack(image) : copyToHeap(image);
    } catch (RuntimeException e) {
      throw new ImageDecodeException("is unreadable: " + String.valueOf(e.getMessage()).strip(), e);
    } finally {
      inputBuffer.release();
      pages.clear();
    }
  }

  private void fillInputBuffer(EncodedImage encoded, ImageHeader.Format format) throws IOException {
    int padding = format == ImageHeader.Format.JPEG ? JPEG_PADDING_BYTES : 0;
    int length = Math.toIntExact(encoded.length() + padding);
    inputBuffer.create(1, length, CV_8U);
    ByteBuffer bytes = inputBuffer.data().capacity(length).asByteBuffer();
    encoded.copyTo(bytes);
    bytes.put(new byte[padding]);
    if (format == ImageHeader.Format.GIF && length > GIF_BACKGROUND_INDEX_OFFSET) {
      // Many files have a background index outside their palette, which OpenCV rejects.
      bytes.put(GIF_BACKGROUND_INDEX_OFFSET, (byte) 0);
    }
  }

  private static ImageFrame compositeOverBlack(Mat bgra) {
    int width = bgra.cols();
    int height = bgra.rows();
    long stride = bgra.step();
    BytePointer data = bgra.data();
    byte[] row = new byte[BGRA_CHANNELS * width];
    ByteBuffer bgr = ByteBuffer.allocate(BGR_CHANNELS * width * height);
    for (int y = 0; y < height; y++) {
      data.position(y * stride).get(row);
      for (int offset = 0; offset < row.length; offset += BGRA_CHANNELS) {
        int alpha = row[offset + BGR_CHANNELS] & 0xff;
        for (int channel = 0; channel < BGR_CHANNELS; channel++) {
          bgr.put((byte) AlphaCompositing.premultiply(row[offset + channel] & 0xff, alpha));
        }
      }
    }
    return ImageFrame.wrap(bgr.flip(), width, height, BGR_CHANNELS * width, PixelFormat.BGR);
  }

  /** Copies the pixels to the heap, because a frame cannot release native memory. */
  private static ImageFrame copyToHeap(Mat image) {
    int stride = Math.toIntExact(image.step());
    byte[] bgr = new byte[Math.multiplyExact(stride, image.rows())];
    image.data().get(bgr, 0, bgr.length - stride + BGR_CHANNELS * image.cols());
    return ImageFrame.wrap(
        ByteBuffer.wrap(bgr), image.cols(), image.rows(), stride, PixelFormat.BGR);
  }
}
