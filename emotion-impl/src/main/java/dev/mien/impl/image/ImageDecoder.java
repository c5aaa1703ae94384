package dev.mien.impl.image;

import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.impl.inference.Pool;
import dev.mien.impl.inference.opencv.OpenCvRuntime;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Decodes image files. OpenCV accepts any size, so the limits are checked from the header. */
public final class ImageDecoder {
  private static final long MAX_PIXEL_COUNT = 100_000_000;
  private static final int MAX_SIDE_PIXELS = 65_535;
  private static final long MAX_FILE_BYTES = 1 << 30;

  private static @Nullable Pool<OpenCvCodec> codecPool;

  private ImageDecoder() {}

  /** Reads and decodes {@code file}. The message of any failure names it. */
  public static ImageFrame read(Path file) throws IOException {
    try {
      return decode(EncodedImage.of(file));
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(file.toString(), null, "There is no such file");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(file.toString(), null, "Permission to read it is denied");
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  /** Decodes the bytes of a file. */
  public static ImageFrame decode(byte[] encoded) {
    try {
      return decode(new EncodedImage.InMemory(encoded));
    } catch (IOException e) {
      throw new MienException(String.valueOf(e.getMessage()), e);
    }
  }

  /** Returns how many pixels a file declares, without decoding them. */
  public static double readPixelCount(Path file) throws IOException {
    EncodedImage encoded = EncodedImage.of(file);
    byte[] prefix = encoded.readPrefix(ImageHeader.PREFIX_BYTES);
    return ImageHeader.read(ImageHeader.detectFormat(prefix), prefix, encoded).getPixelCount();
  }

  private static ImageFrame decode(EncodedImage file) throws IOException {
    byte[] prefix = file.readPrefix(ImageHeader.PREFIX_BYTES);
    ImageHeader.Format format = ImageHeader.detectFormat(prefix);
    String subject = "The " + format + " image ";
    try {
      if (file.length() > MAX_FILE_BYTES) {
        throw new ImageDecodeException(
            "is too large: it has " + file.length() + " bytes, and the limit for a file is 1 GB");
      }
      ImageHeader header = ImageHeader.read(format, prefix, file);
      checkLimits(header);
      OpenCvRuntime.loadCodecs();
      return getCodecPool().lease(codec -> codec.decode(file, format, header));
    } catch (ImageDecodeException e) {
      throw new IOException(subject + e.getMessage(), e);
    } catch (OutOfMemoryError e) {
      throw new IOException(subject + "does not fit in the free Java heap: raise -Xmx", e);
    }
  }

  private static void checkLimits(ImageHeader header) throws ImageDecodeException {
    if (header.width() <= 0 || header.height() <= 0) {
      throw new ImageDecodeException("is cut off or damaged: its size is " + header);
    } else if (header.getPixelCount() > MAX_PIXEL_COUNT) {
      throw new ImageDecodeException(
          "is too large: it has " + header + ", and the limit is 100 megapixels");
    } else if (Math.max(header.width(), header.height()) > MAX_SIDE_PIXELS) {
      throw new ImageDecodeException(
          "is too large: it has " + header + ", and the limit is 65,535 a side");
    }
    long requiredBytes = OpenCvCodec.BGR_CHANNELS * header.width() * header.height();
    long heapBytes = Runtime.getRuntime().maxMemory();
    if (requiredBytes > heapBytes) {
      throw new ImageDecodeException(
          "needs "
              + (requiredBytes >> 20)
              + " MB of a Java heap of "
              + (heapBytes >> 20)
              + " MB: raise -Xmx");
    }
  }

  /** Allocates the native objects for decoding, before JavaCPP can reach its memory limit. */
  public static void prepare() {
    getCodecPool();
  }

  private static synchronized Pool<OpenCvCodec> getCodecPool() {
    if (codecPool == null) {
      // Two for each core, so that large images on all cores do not block small ones.
      codecPool = new Pool<>(2, OpenCvCodec::open);
    }
    return codecPool;
  }
}
