package dev.mien.impl.image;

import static com.drew.metadata.exif.ExifDirectoryBase.TAG_BITS_PER_SAMPLE;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_COMPRESSION;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_EXTRA_SAMPLES;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_IMAGE_HEIGHT;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_IMAGE_WIDTH;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_NEW_SUBFILE_TYPE;
import static com.drew.metadata.exif.ExifDirectoryBase.TAG_SAMPLES_PER_PIXEL;

import com.drew.imaging.tiff.TiffProcessingException;
import com.drew.imaging.tiff.TiffReader;
import com.drew.lang.RandomAccessReader;
import com.drew.lang.RandomAccessStreamReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifTiffHandler;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the tags of a TIFF's first page that determine whether it can be decoded. */
final class TiffHeaderReader extends ExifTiffHandler {
  private static final int REDUCED_RESOLUTION_FLAG = 1;
  private static final int UNASSOCIATED_ALPHA = 2;
  // None, three kinds of fax, LZW, JPEG, Deflate under two numbers, and PackBits.
  private static final Set<Integer> SUPPORTED_COMPRESSIONS =
      Set.of(1, 2, 3, 4, 5, 7, 8, 32946, 32773);

  private final Set<Integer> remainingTags =
      new HashSet<>(
          List.of(
              TAG_NEW_SUBFILE_TYPE,
              TAG_IMAGE_WIDTH,
              TAG_IMAGE_HEIGHT,
              TAG_BITS_PER_SAMPLE,
              TAG_COMPRESSION,
              TAG_SAMPLES_PER_PIXEL,
              TAG_EXTRA_SAMPLES));

  private TiffHeaderReader(Metadata fields) {
    super(fields, null, 0);
  }

  static ImageHeader readHeader(EncodedImage file) throws IOException, TiffProcessingException {
    Metadata fields = new Metadata();
    try (InputStream in = new BufferedInputStream(file.open())) {
      var reader =
          new RandomAccessStreamReader(
              in, RandomAccessStreamReader.DEFAULT_CHUNK_LENGTH, file.length());
      new TiffReader().processTiff(reader, new TiffHeaderReader(fields), 0);
    }
    ImageHeader header = ImageHeader.findSize(fields, TAG_IMAGE_WIDTH, TAG_IMAGE_HEIGHT);
    var page = fields.getFirstDirectoryOfType(ExifIFD0Directory.class);
    int bitsPerSample = getFirstValue(page, TAG_BITS_PER_SAMPLE, 1);
    int compression = getFirstValue(page, TAG_COMPRESSION, 1);
    if ((getFirstValue(page, TAG_NEW_SUBFILE_TYPE, 0) & REDUCED_RESOLUTION_FLAG) != 0) {
      throw ImageDecodeException.createUnsupported(
          "it begins with a preview, as a camera's raw file does");
    } else if (bitsPerSample > 16) {
      throw ImageDecodeException.createUnsupported(bitsPerSample + " bits per sample");
    } else if (!SUPPORTED_COMPRESSIONS.contains(compression)) {
      throw ImageDecodeException.createUnsupported("compression number " + compression);
    } else if (getFirstValue(page, TAG_SAMPLES_PER_PIXEL, 1) == 2
        && getFirstValue(page, TAG_EXTRA_SAMPLES, 0) == UNASSOCIATED_ALPHA) {
      // libtiff premultiplies RGB by alpha, but not gray, whose alpha OpenCV then discards.
      throw ImageDecodeException.createUnsupported("gray with an alpha channel");
    }
    return header;
  }

  private static int getFirstValue(ExifIFD0Directory page, int tag, int defaultValue) {
    Object value = page.getObject(tag);
    if (value instanceof int[] values && values.length > 0) {
      return values[0];
    }
    return value instanceof Number number ? number.intValue() : defaultValue;
  }

  /** Skips all other tags, and repeats of a tag, since the codec uses the first. */
  @Override
  public boolean customProcessTag(
      int offset, Set<Integer> visited, int start, RandomAccessReader file, int tag, int length) {
    return !remainingTags.remove(tag);
  }

  @Override
  public boolean tryEnterSubIfd(int tag) {
    return false;
  }

  @Override
  public boolean hasFollowerIfd() {
    return false;
  }
}
