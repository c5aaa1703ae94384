package dev.mien.spring;

import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.imaging.jpeg.JpegSegmentData;
import com.drew.imaging.jpeg.JpegSegmentReader;
import com.drew.imaging.jpeg.JpegSegmentType;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.MetadataException;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.jpeg.JpegReader;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;

/**
 * Reads a request's body into memory, within the limits on bytes and pixels. It bypasses Spring's
 * message converters, which have no size limit and log the body at the debug level.
 */
final class JpegBodyReader {
  private final int maxBytes;
  private final int maxPixels;

  JpegBodyReader(MienProperties.Upload properties) {
    this.maxBytes = Math.toIntExact(properties.maxSize().toBytes());
    this.maxPixels = properties.maxPixels();
  }

  byte[] readBody(HttpServletRequest request) {
    // A page of another origin cannot send this type without a CORS preflight.
    if (!StringUtils.startsWithIgnoreCase(request.getContentType(), MediaType.IMAGE_JPEG_VALUE)) {
      throw new UploadRejectedException(
          RejectionReason.CONTENT_TYPE, "Content-Type must be " + MediaType.IMAGE_JPEG_VALUE);
    }
    checkSize(request.getContentLengthLong());
    byte[] body;
    try {
      // A chunked body declares no length.
      body = request.getInputStream().readNBytes(maxBytes + 1);
    } catch (IOException _) {
      throw new UploadRejectedException(
          RejectionReason.INVALID_IMAGE, "The request body is incomplete");
    }
    checkSize(body.length);
    checkPixelCount(body);
    return body;
  }

  /** Separates a client's invalid image from a failure of the recognizer, which is a 500. */
  static ImageFrame decodeBody(byte[] jpeg) {
    try {
      return ImageFrame.decode(jpeg);
    } catch (MienException e) {
      throw new UploadRejectedException(
          RejectionReason.INVALID_IMAGE, String.valueOf(e.getMessage()));
    }
  }

  private void checkSize(long byteCount) {
    if (byteCount > maxBytes) {
      throw new UploadRejectedException(
          RejectionReason.MAX_SIZE, "The frame exceeds the limit of " + maxBytes + " bytes");
    }
  }

  /** Parses only the header, because a small file can decode to a very large image. */
  private void checkPixelCount(byte[] jpeg) {
    try {
      // JpegMetadataReader needs the XMP library, which emotion-impl excludes.
      var reader = new JpegReader();
      var metadata = new Metadata();
      JpegSegmentData segments =
          JpegSegmentReader.readSegments(
              new SequentialByteArrayReader(jpeg), reader.getSegmentTypes());
      for (JpegSegmentType type : reader.getSegmentTypes()) {
        reader.readJpegSegments(segments.getSegments(type), metadata, type);
      }
      for (JpegDirectory header : metadata.getDirectoriesOfType(JpegDirectory.class)) {
        int width = header.getImageWidth();
        int height = header.getImageHeight();
        if ((long) width * height > maxPixels) {
          throw new UploadRejectedException(
              RejectionReason.MAX_PIXELS,
              "The frame has %sx%s pixels, and the limit is %s pixels"
                  .formatted(width, height, maxPixels));
        }
      }
    } catch (JpegProcessingException | MetadataException | IOException _) {
      throw new UploadRejectedException(
          RejectionReason.INVALID_IMAGE, "The request body has no valid JPEG header");
    }
  }
}
