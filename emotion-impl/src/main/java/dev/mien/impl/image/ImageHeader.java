package dev.mien.impl.image;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegSegmentData;
import com.drew.imaging.jpeg.JpegSegmentReader;
import com.drew.imaging.jpeg.JpegSegmentType;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.imaging.png.PngHeader;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.lang.StreamReader;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.bmp.BmpHeaderDirectory;
import com.drew.metadata.bmp.BmpReader;
import com.drew.metadata.gif.GifHeaderDirectory;
import com.drew.metadata.gif.GifReader;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.jpeg.JpegReader;
import com.drew.metadata.webp.WebpDirectory;
import com.drew.metadata.webp.WebpRiffHandler;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The properties that an image file declares. OpenCV reports a size only after decoding, so
 * metadata-extractor's format readers are used. Its general reader would decompress color profiles
 * and need an XML parser.
 *
 * @param width in pixels
 * @param height in pixels
 * @param maxValue the sample value of white, if the codec does not scale it to 255; otherwise 0
 * @param hasAlpha whether the codec must be asked for an alpha channel
 */
record ImageHeader(long width, long height, int maxValue, boolean hasAlpha) {
  /** The supported formats, spelled as in messages. */
  enum Format {
    JPEG,
    PNG,
    WebP,
    TIFF,
    BMP,
    GIF,
    Netpbm
  }

  /** The bytes needed to detect the format, with room for a Netpbm file's comments. */
  static final int PREFIX_BYTES = 4096;

  private static final int PNG_ALPHA_FLAG = 4;
  private static final int BMP_HEADER_SIZE_OFFSET = 14;
  private static final int BMP_V3_HEADER_BYTES = 56;
  private static final int BMP_ALPHA_MASK_OFFSET = 66;

  // metadata-extractor detects neither of these.
  private static final Pattern AVIF = Pattern.compile("(?s).{4}ftypavi[fs]");
  private static final Pattern NETPBM = Pattern.compile("P[1-6]\\s");
  private static final Pattern NETPBM_FIELDS =
      Pattern.compile("P(?:[14]|([2356]))\\s+(\\d{1,9})\\s+(\\d{1,9})\\s+(\\d{1,5})?");

  /** Detects the format from a file's first bytes, or throws if it is not supported. */
  static Format detectFormat(byte[] prefix) throws IOException {
    String text = new String(prefix, ISO_8859_1);
    if (text.isEmpty()) {
      throw new IOException("The image is empty");
    } else if (NETPBM.matcher(text).lookingAt()) {
      return Format.Netpbm;
    } else if (AVIF.matcher(text).lookingAt()) {
      throw createNeedsFfmpegException("AVIF");
    }
    FileType type = FileTypeDetector.detectFileType(new EncodedImage.InMemory(prefix).open());
    return switch (type) {
      case Jpeg -> Format.JPEG;
      case Png -> Format.PNG;
      case WebP -> Format.WebP;
      // Sony's raw files have the same signature as many ordinary TIFFs.
      case Tiff, Arw -> Format.TIFF;
      case Bmp -> Format.BMP;
      case Gif -> Format.GIF;
      case Heif -> throw createNeedsFfmpegException("HEIF (HEIC)");
      default ->
          throw new IOException(
              (type == FileType.Unknown
                      ? "Not an image, or one in an unsupported format"
                      : "The format " + type.getName() + " is unsupported")
                  + ": expected JPEG, PNG, WebP, TIFF, BMP, GIF, PBM, PGM or PPM");
    };
  }

  private static IOException createNeedsFfmpegException(String format) {
    return new IOException(
        "The format " + format + " needs FFmpeg: read it with the module dev.mien:emotion-video");
  }

  static ImageHeader read(Format format, byte[] prefix, EncodedImage file) throws IOException {
    try {
      return switch (format) {
        case JPEG -> readJpeg(file);
        case PNG -> readPng(prefix, file);
        case WebP -> readWebp(prefix);
        case TIFF -> TiffHeaderReader.readHeader(file);
        case BMP -> readBmp(prefix);
        case GIF -> readGif(prefix);
        case Netpbm -> readNetpbm(prefix);
      };
    } catch (ImageProcessingException | IOException | IllegalArgumentException e) {
      throw e instanceof ImageDecodeException decodeException
          ? decodeException
          : ImageDecodeException.createDamaged(e);
    }
  }

  private static ImageHeader readJpeg(EncodedImage file)
      throws IOException, ImageProcessingException {
    JpegReader reader = new JpegReader();
    Metadata fields = new Metadata();
    try (InputStream in = new BufferedInputStream(file.open())) {
      JpegSegmentData segments =
          JpegSegmentReader.readSegments(new StreamReader(in), reader.getSegmentTypes());
      for (JpegSegmentType type : reader.getSegmentTypes()) {
        reader.readJpegSegments(segments.getSegments(type), fields, type);
      }
    }
    return findSize(fields, JpegDirectory.TAG_IMAGE_WIDTH, JpegDirectory.TAG_IMAGE_HEIGHT);
  }

  private static ImageHeader readPng(byte[] prefix, EncodedImage file)
      throws IOException, ImageProcessingException {
    boolean hasTransparencyChunk;
    try (InputStream in = new BufferedInputStream(file.open())) {
      // Fails on a chunk that runs past the end, for which OpenCV would allocate up to 2 GB.
      hasTransparencyChunk =
          new PngChunkReader()
              .extract(new StreamReader(in), Set.of(PngChunkType.tRNS))
              .iterator()
              .hasNext();
    }
    var firstChunk = new PngHeader(Arrays.copyOfRange(prefix, 16, 29));
    int colorType = firstChunk.getColorType().getNumericValue();
    // OpenCV ignores tRNS in a gray image, where it covers a single level.
    boolean hasAlpha =
        (colorType & PNG_ALPHA_FLAG) != 0 || (hasTransparencyChunk && colorType != 0);
    return new ImageHeader(firstChunk.getImageWidth(), firstChunk.getImageHeight(), 0, hasAlpha);
  }

  private static ImageHeader readWebp(byte[] prefix) throws ImageDecodeException {
    byte[] firstChunk = Arrays.copyOfRange(prefix, 12, 30);
    String name = new String(firstChunk, 0, 4, ISO_8859_1);
    Metadata fields = new Metadata();
    if (name.startsWith("VP8")) {
      new WebpRiffHandler(fields).processChunk(name, Arrays.copyOfRange(firstChunk, 8, 18));
    }
    ImageHeader size =
        findSize(fields, WebpDirectory.TAG_IMAGE_WIDTH, WebpDirectory.TAG_IMAGE_HEIGHT);
    // The codec gives three channels for an opaque image, so it is always asked.
    return new ImageHeader(size.width, size.height, 0, true);
  }

  private static ImageHeader readBmp(byte[] prefix) throws ImageDecodeException {
    Metadata fields = new Metadata();
    new BmpReader().extract(new SequentialByteArrayReader(Arrays.copyOf(prefix, 34)), fields);
    ImageHeader size =
        findSize(fields, BmpHeaderDirectory.TAG_IMAGE_WIDTH, BmpHeaderDirectory.TAG_IMAGE_HEIGHT);
    var compression = fields.getFirstDirectoryOfType(BmpHeaderDirectory.class).getCompression();
    if (compression == BmpHeaderDirectory.Compression.BI_RLE4
        || compression == BmpHeaderDirectory.Compression.BI_RLE8) {
      // OpenCV decodes some encoders' run-length coding incorrectly, and reports no error.
      throw ImageDecodeException.createUnsupported("it is RLE-compressed");
    }
    ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(prefix, 70)).order(LITTLE_ENDIAN);
    // Without a mask for it, the fourth byte of a pixel is padding.
    boolean hasAlpha =
        compression == BmpHeaderDirectory.Compression.BI_BITFIELDS
            && header.getInt(BMP_HEADER_SIZE_OFFSET) >= BMP_V3_HEADER_BYTES
            && header.getInt(BMP_ALPHA_MASK_OFFSET) != 0;
    // A negative height puts the top row first.
    return new ImageHeader(size.width, Math.abs(size.height), 0, hasAlpha);
  }

  private static ImageHeader readGif(byte[] prefix) throws ImageDecodeException {
    Metadata fields = new Metadata();
    new GifReader().extract(new SequentialByteArrayReader(Arrays.copyOf(prefix, 13)), fields);
    return findSize(
        fields, GifHeaderDirectory.TAG_IMAGE_WIDTH, GifHeaderDirectory.TAG_IMAGE_HEIGHT);
  }

  private static ImageHeader readNetpbm(byte[] prefix) throws ImageDecodeException {
    Matcher fields = NETPBM_FIELDS.matcher(new String(prefix, ISO_8859_1).replaceAll("#.*", ""));
    if (!fields.lookingAt() || (fields.group(1) != null && fields.group(4) == null)) {
      throw ImageDecodeException.createDamaged(null);
    }
    int maxValue = fields.group(1) == null ? 0 : Integer.parseInt(fields.group(4));
    // OpenCV scales only ASCII samples that fit in a byte.
    boolean scaled = prefix[1] < '4' && maxValue < 256;
    return new ImageHeader(
        Long.parseLong(fields.group(2)),
        Long.parseLong(fields.group(3)),
        scaled ? 0 : maxValue,
        false);
  }

  /** Returns the size in the first directory of {@code fields} that has both tags. */
  static ImageHeader findSize(Metadata fields, int widthTag, int heightTag)
      throws ImageDecodeException {
    for (Directory directory : fields.getDirectories()) {
      Long width = directory.getLongObject(widthTag);
      Long height = directory.getLongObject(heightTag);
      if (width != null && height != null) {
        return new ImageHeader(width, height, 0, false);
      }
    }
    throw ImageDecodeException.createDamaged(null);
  }

  double getPixelCount() {
    return (double) width * height;
  }

  @Override
  public String toString() {
    return width + "x" + height + " pixels";
  }
}
