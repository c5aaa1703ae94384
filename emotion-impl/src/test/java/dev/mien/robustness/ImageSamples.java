package dev.mien.robustness;

import static dev.mien.robustness.ByteEdits.AFTER_PNG_HEADER;
import static dev.mien.robustness.ByteEdits.createExif;
import static dev.mien.robustness.ByteEdits.createJpegSegment;
import static dev.mien.robustness.ByteEdits.createPngChunk;
import static dev.mien.robustness.ByteEdits.find;
import static dev.mien.robustness.ByteEdits.findMarker;
import static dev.mien.robustness.ByteEdits.insert;
import static dev.mien.robustness.ByteEdits.join;
import static dev.mien.robustness.ByteEdits.patch;
import static dev.mien.robustness.ByteEdits.toAscii;
import static dev.mien.robustness.TestImages.REFERENCE;
import static dev.mien.robustness.TestImages.encode;
import static dev.mien.robustness.TestImages.readBytes;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.mien.ImageFrame;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The reference image in every encoding that must be decoded, and in many that must be rejected.
 */
final class ImageSamples {
  /** The property that is "true" in the run on the libraries of emotion-compat. */
  static final String OLD_CODECS = "mien.oldCodecs";

  // The samples that the manual says the old codecs do not decode, rotate or reject.
  private static final Pattern UNSUPPORTED_BY_OLD_CODECS =
      Pattern.compile(".*\\.gif|xmp-exif-.*|odd-eXIf.png|\\d{4,}-of-(baseline|cmyk|grey).jpg");

  private static final double EXACT = 0;
  private static final double ROUNDED = 1;
  private static final double LOSSY = 6;

  /** A file that encodes the reference image, within a mean error of {@code tolerance} levels. */
  record Valid(String name, byte[] bytes, double tolerance) {
    @Override
    public String toString() {
      return name;
    }
  }

  /** An invalid file, and text that its error message must contain. */
  record Invalid(String name, byte[] bytes, String cause) {
    @Override
    public String toString() {
      return name;
    }
  }

  private ImageSamples() {}

  static List<Valid> createValid() {
    return Stream.of(
            createFormatSamples(), createNonconformingSamples(), createOrientationSamples())
        .flatMap(List::stream)
        .filter(sample -> isSupported(sample.name))
        .toList();
  }

  static List<Valid> createFormatSamples() {
    List<Valid> samples = new ArrayList<>();
    add(samples, EXACT, "plain.png", "16-bit.png", "interlaced.png");
    add(samples, EXACT, "lossless.webp", "lzw.tif", "16-bit.tif", "turned.tif");
    add(samples, ROUNDED, "grey.png", "cmyk.tif");
    add(samples, LOSSY, "baseline.jpg", "progressive.jpg", "cmyk.jpg", "grey.jpg", "tiled.tif");
    add(samples, LOSSY, "lossy.webp", "palette.png", "palette.gif", "palette.bmp");
    samples.add(new Valid("opaque-alpha.png", encode(withOpaqueAlpha(REFERENCE), "png"), EXACT));
    samples.add(new Valid("plain.bmp", encode(REFERENCE, "bmp"), EXACT));
    samples.add(
        new Valid("big.tif", createBigTiff(REFERENCE.getWidth(), REFERENCE.getHeight()), EXACT));
    samples.add(new Valid("directory-first.tif", encode(REFERENCE, "tiff"), EXACT));
    samples.add(new Valid("grey-16-bit.png", encode(createGray16(), "png"), ROUNDED));
    samples.add(new Valid("plain.ppm", encodeNetpbm(6, 255), EXACT));
    samples.add(new Valid("text.ppm", encodeNetpbm(3, 255), EXACT));
    samples.add(new Valid("grey.pgm", encodeNetpbm(5, 255), ROUNDED));
    samples.add(new Valid("grey-7-bit.pgm", encodeNetpbm(5, 127), ROUNDED));
    samples.add(new Valid("grey-12-bit.pgm", encodeNetpbm(5, 4095), ROUNDED));
    samples.add(new Valid("grey-7-bit-text.pgm", encodeNetpbm(2, 127), ROUNDED));
    samples.add(new Valid("grey-12-bit-text.pgm", encodeNetpbm(2, 4095), ROUNDED));
    samples.removeIf(sample -> !isSupported(sample.name));
    return samples;
  }

  /** Returns the plain image as an uncompressed BigTIFF that declares the given size. */
  private static byte[] createBigTiff(int width, int height) {
    int[] rgb = TestImages.readRgb(ImageFrame.of(REFERENCE));
    int dataOffset = 256;
    int[][] fields = {
      {256, width},
      {257, height},
      {258, 8},
      {262, 2},
      {273, dataOffset},
      {277, 3},
      {279, 3 * rgb.length}
    };
    ByteBuffer file = ByteBuffer.allocate(dataOffset + 3 * rgb.length).order(LITTLE_ENDIAN);
    file.put(toAscii("II+\0")).putInt(8).putLong(16).putLong(fields.length);
    for (int[] field : fields) {
      file.putShort((short) field[0]).putShort((short) 4).putLong(1).putLong(field[1]);
    }
    file.position(dataOffset);
    Arrays.stream(rgb)
        .forEach(
            pixel -> file.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel));
    return file.array();
  }

  private static BufferedImage withOpaqueAlpha(BufferedImage image) {
    var copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    return TestImages.draw(image, new AffineTransform(), copy);
  }

  private static boolean isSupported(String name) {
    return !Boolean.getBoolean(OLD_CODECS) || !UNSUPPORTED_BY_OLD_CODECS.matcher(name).matches();
  }

  /** Complete images with the format violations that cameras and editors produce. */
  private static List<Valid> createNonconformingSamples() {
    byte[] jpeg = readBytes("baseline.jpg");
    byte[] png = readBytes("plain.png");
    int scan = findMarker(jpeg, 0xda);
    byte[] stray = toAscii("bytes that belong to no part of the picture");
    List<Valid> samples = new ArrayList<>();
    samples.add(new Valid("stray-bytes.jpg", insert(jpeg, scan, stray), LOSSY));
    samples.add(new Valid("webcam-padding.jpg", insert(jpeg, jpeg.length - 2, stray), LOSSY));
    samples.add(new Valid("no-end-marker.jpg", Arrays.copyOf(jpeg, jpeg.length - 2), LOSSY));
    samples.add(new Valid("zero-range.jpg", patch(jpeg, b -> b.put(scan + 12, (byte) 0)), LOSSY));
    for (String chunk : List.of("iCCP", "sRGB", "gAMA", "tRNS", "zTXt", "eXIf")) {
      byte[] odd = insert(png, AFTER_PNG_HEADER, createPngChunk(chunk, stray));
      samples.add(new Valid("odd-" + chunk + ".png", odd, EXACT));
    }
    byte[] tiff =
        ByteEdits.patchTiffField(
            readBytes("lzw.tif"), 297, field -> field.putShort(0, (short) 40000));
    samples.add(new Valid("makers-field.tif", tiff, EXACT));
    for (String name :
        List.of("progressive.jpg", "plain.png", "lossy.webp", "palette.gif", "lzw.tif")) {
      samples.add(new Valid("trailer-on-" + name, join(readBytes(name), stray), LOSSY));
    }
    return samples;
  }

  /** The reference image in each of the eight EXIF orientations. */
  private static List<Valid> createOrientationSamples() {
    List<Valid> samples = new ArrayList<>();
    byte[] xmp = createJpegSegment(0xe1, toAscii("http://ns.adobe.com/xap/1.0/\0<x:xmpmeta/>"));
    for (int orientation = 1; orientation <= 8; orientation++) {
      byte[] jpeg = encode(applyStorageOrientation(orientation), "jpeg");
      byte[] segment = createJpegSegment(0xe1, join(toAscii("Exif\0\0"), createExif(orientation)));
      samples.add(new Valid("exif-" + orientation + ".jpg", insert(jpeg, 2, segment), LOSSY));
      samples.add(
          new Valid(
              "xmp-exif-" + orientation + ".jpg", insert(jpeg, 2, join(xmp, segment)), LOSSY));
      byte[] png =
          encode(
              orientation % 3 == 0
                  ? withOpaqueAlpha(applyStorageOrientation(orientation))
                  : applyStorageOrientation(orientation),
              "png");
      int offset = orientation % 2 == 0 ? AFTER_PNG_HEADER : find(png, "IEND") - 4;
      samples.add(
          new Valid(
              "exif-" + orientation + ".png",
              insert(png, offset, createPngChunk("eXIf", createExif(orientation))),
              0));
    }
    return samples;
  }

  /** Returns the lossless WebP with an EXIF orientation. */
  static byte[] createWebpWithExif(int orientation) {
    byte[] plain = readBytes("lossless.webp");
    ByteBuffer file = ByteBuffer.allocate(plain.length + 18 + 34).order(LITTLE_ENDIAN);
    file.put(toAscii("RIFF"))
        .putInt(file.capacity() - 8)
        .put(toAscii("WEBPVP8X"))
        .putInt(10)
        .putInt(8);
    file.putShort((short) (REFERENCE.getWidth() - 1)).put((byte) 0);
    file.putShort((short) (REFERENCE.getHeight() - 1)).put((byte) 0);
    file.put(plain, 12, plain.length - 12)
        .put(toAscii("EXIF"))
        .putInt(26)
        .put(createExif(orientation));
    return file.array();
  }

  static List<Invalid> createInvalid() {
    byte[] png = readBytes("plain.png");
    byte[] tiff = readBytes("lzw.tif");
    List<Invalid> samples = new ArrayList<>();
    samples.add(new Invalid("empty.jpg", new byte[0], "empty"));
    samples.add(new Invalid("page.jpg", toAscii("<html>Not found</html>"), "Not an image"));
    samples.add(
        new Invalid("phone.heic", toAscii("\0\0\0\30ftypheic\0\0\0\0mif1heic"), "emotion-video"));
    samples.add(
        new Invalid("web.avif", toAscii("\0\0\0\30ftypavif\0\0\0\0mif1avif"), "emotion-video"));
    samples.add(new Invalid("no-white.pgm", toAscii("P5 1 1 x"), "damaged"));
    samples.add(
        new Invalid("flipped-bit.png", patch(png, b -> b.put(900, (byte) ~png[900])), "damaged"));
    int name = find(png, "IDAT");
    samples.add(
        new Invalid("misnamed.png", patch(png, b -> b.put(name + 1, (byte) 'X')), "damaged"));
    samples.add(new Invalid("no-pixels.png", patch(png, b -> b.put(name, (byte) 'i')), "damaged"));
    samples.add(
        new Invalid("long-chunk.png", patch(png, b -> b.putInt(name - 4, 1 << 30)), "cut off"));
    samples.add(new Invalid("no-width.png", patch(png, b -> b.putInt(16, 0)), "damaged"));
    samples.add(new Invalid("thread.png", patch(png, b -> b.putInt(16, 70_000)), "65,535 a side"));
    samples.add(new Invalid("floats.tif", ByteEdits.setTiffField(tiff, 258, 32), "32 bits"));
    samples.add(new Invalid("zstd.tif", ByteEdits.setTiffField(tiff, 259, 50000), "compression"));
    samples.add(
        new Invalid(
            "runs.bmp", patch(readBytes("palette.bmp"), b -> b.put(30, (byte) 1)), "compressed"));
    for (Valid intact : createFormatSamples()) {
      int length = intact.bytes.length;
      for (int truncatedLength : new int[] {24, 200, length / 2, length * 9 / 10}) {
        samples.add(
            new Invalid(
                truncatedLength + "-of-" + intact.name,
                Arrays.copyOf(intact.bytes, truncatedLength),
                "cut off"));
      }
    }
    samples.removeIf(sample -> !isSupported(sample.name));
    return samples;
  }

  /**
   * Returns a file of each format and header type that declares a square of {@code side} pixels.
   */
  static List<Invalid> createWithDeclaredSize(int side, String cause) {
    short s = (short) side;
    List<Invalid> samples = new ArrayList<>();
    for (String name : List.of("baseline.jpg", "progressive.jpg")) {
      int frame = findMarker(readBytes(name), name.equals("baseline.jpg") ? 0xc0 : 0xc2);
      byte[] jpeg = patch(readBytes(name), b -> b.putShort(frame + 5, s).putShort(frame + 7, s));
      samples.add(new Invalid(name, jpeg, cause));
    }
    byte[] header = ByteBuffer.allocate(13).putInt(side).putInt(side).put(toAscii("\10\2")).array();
    byte[] png = patch(readBytes("plain.png"), b -> b.put(8, createPngChunk("IHDR", header)));
    samples.add(new Invalid("plain.png", png, cause));
    byte[] tiff =
        ByteEdits.setTiffField(ByteEdits.setTiffField(readBytes("lzw.tif"), 256, side), 257, side);
    samples.add(new Invalid("lzw.tif", tiff, cause));
    samples.add(new Invalid("big.tif", createBigTiff(side, side), cause));
    samples.add(patchLittleEndian("palette.gif", 6, side | side << 16, cause));
    samples.add(patchLittleEndian("lossy.webp", 26, side | side << 16, cause));
    samples.add(patchLittleEndian("lossless.webp", 21, (side - 1) | (side - 1) << 14, cause));
    byte[] extended =
        patch(
            readBytes("transparent.webp"),
            b ->
                b.order(LITTLE_ENDIAN).putShort(24, (short) (s - 1)).putShort(27, (short) (s - 1)));
    samples.add(new Invalid("transparent.webp", extended, cause));
    byte[] topDown =
        patch(
            readBytes("palette.bmp"),
            b -> b.order(LITTLE_ENDIAN).putInt(18, side).putInt(22, -side));
    samples.add(new Invalid("palette.bmp", topDown, cause));
    samples.add(
        new Invalid("grey.pgm", toAscii("P5\n# 1 1\n" + side + " " + side + "\n255\n"), cause));
    return samples;
  }

  private static Invalid patchLittleEndian(String name, int offset, int value, String cause) {
    return new Invalid(
        name, patch(readBytes(name), b -> b.order(LITTLE_ENDIAN).putInt(offset, value)), cause);
  }

  private static void add(List<Valid> samples, double tolerance, String... names) {
    Arrays.stream(names).forEach(name -> samples.add(new Valid(name, readBytes(name), tolerance)));
  }

  /**
   * Returns the reference image as a PGM or PPM whose magic number is P followed by {@code kind}.
   */
  private static byte[] encodeNetpbm(int kind, int maxValue) {
    var out = new ByteArrayOutputStream();
    String size = REFERENCE.getWidth() + " " + REFERENCE.getHeight();
    out.writeBytes(toAscii("P" + kind + "\n# 2 scanners\n" + size + "\n" + maxValue + "\n"));
    for (int rgb : TestImages.readRgb(ImageFrame.of(REFERENCE))) {
      int[] colors = {rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff};
      for (int color : kind % 3 == 0 ? colors : new int[] {TestImages.computeLuma(rgb)}) {
        int level = Math.round(color * maxValue / 255f);
        byte[] binary = {(byte) (level >> 8), (byte) level};
        out.writeBytes(
            kind < 4
                ? toAscii(level + "\n")
                : Arrays.copyOfRange(binary, maxValue > 255 ? 0 : 1, 2));
      }
    }
    return out.toByteArray();
  }

  static BufferedImage createGray16() {
    var gray =
        new BufferedImage(
            REFERENCE.getWidth(), REFERENCE.getHeight(), BufferedImage.TYPE_USHORT_GRAY);
    for (int y = 0; y < gray.getHeight(); y++) {
      for (int x = 0; x < gray.getWidth(); x++) {
        gray.getRaster().setSample(x, y, 0, 257 * TestImages.computeLuma(REFERENCE.getRGB(x, y)));
      }
    }
    return gray;
  }

  /** Returns the reference image as a camera stores it under an EXIF {@code orientation}. */
  static BufferedImage applyStorageOrientation(int orientation) {
    int width = REFERENCE.getWidth();
    int height = REFERENCE.getHeight();
    boolean sideways = orientation >= 5;
    BufferedImage stored =
        TestImages.createBlank(sideways ? height : width, sideways ? width : height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int sourceX = List.of(2, 3, 6, 7).contains(orientation) ? width - 1 - x : x;
        int sourceY = List.of(3, 4, 7, 8).contains(orientation) ? height - 1 - y : y;
        stored.setRGB(
            sideways ? sourceY : sourceX, sideways ? sourceX : sourceY, REFERENCE.getRGB(x, y));
      }
    }
    return stored;
  }
}
