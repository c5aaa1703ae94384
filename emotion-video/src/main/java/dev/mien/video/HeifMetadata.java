package dev.mien.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mien.video.internal.Ffmpeg;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Reads the boxes (ISO/IEC 23008-12) that FFmpeg does not report for a HEIF or AVIF file. It gives
 * each auxiliary image as a stream, but not whether that is an alpha plane, a depth map or a matte.
 */
final class HeifMetadata {
  private static final Set<String> IMAGE_BRANDS =
      Set.of("avci", "avif", "avio", "heic", "heim", "heis", "heix", "miaf", "mif1", "mif2");
  private static final Set<String> SEQUENCE_BRANDS =
      Set.of("avcs", "avis", "hevc", "hevm", "hevs", "hevx", "msf1");
  private static final List<String> ALPHA_URNS =
      List.of(
          "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha",
          "urn:mpeg:hevc:2015:auxid:1",
          "urn:mpeg:avc:2015:auxid:1");
  private static final int BOX_HEADER_BYTES = 8;
  private static final int MAX_META_BYTES = 64 << 20;

  private record Box(String type, ByteBuffer payload) {}

  private record ItemReference(String type, int fromItemId, int toItemId) {}

  private final boolean hasSequenceBrand;
  private final List<ItemReference> references = new ArrayList<>();
  private final Set<Integer> alphaItemIds = new HashSet<>();
  private int primaryItemId;
  private boolean hasTracks;

  private HeifMetadata(boolean hasSequenceBrand) {
    this.hasSequenceBrand = hasSequenceBrand;
  }

  /**
   * Returns the metadata, or empty if {@code file} is not a regular file with a HEIF brand.
   *
   * @throws IOException if the file cannot be read, or its {@code meta} box is malformed
   */
  static Optional<HeifMetadata> read(Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return Optional.empty();
    }
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      in.mark(12);
      String start = new String(in.readNBytes(12), ISO_8859_1);
      String majorBrand = start.startsWith("ftyp", 4) ? start.substring(8) : "";
      if (!IMAGE_BRANDS.contains(majorBrand) && !SEQUENCE_BRANDS.contains(majorBrand)) {
        return Optional.empty();
      }
      in.reset();
      HeifMetadata metadata = new HeifMetadata(SEQUENCE_BRANDS.contains(majorBrand));
      metadata.readTopLevelBoxes(in);
      return Optional.of(metadata);
    } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
      throw Ffmpeg.createException(file.toString(), "the HEIF meta box is cut off or damaged");
    }
  }

  /**
   * Returns whether the file is read as a video. A sequence with alpha is read as a photo, because
   * only the alpha plane of the primary image is applied.
   */
  boolean isVideo() {
    return hasSequenceBrand && hasTracks && findAlphaItemId().isEmpty();
  }

  /** Returns the item that holds the alpha plane of the primary image. */
  OptionalInt findAlphaItemId() {
    return references.stream()
        .filter(reference -> reference.type.equals("auxl") && reference.toItemId == primaryItemId)
        .mapToInt(ItemReference::fromItemId)
        .filter(alphaItemIds::contains)
        .findFirst();
  }

  /** Returns whether the primary image is already multiplied by its alpha plane. */
  boolean isPremultiplied() {
    return references.stream()
        .anyMatch(
            reference -> reference.type.equals("prem") && reference.fromItemId == primaryItemId);
  }

  private void readTopLevelBoxes(DataInputStream in) throws IOException {
    try {
      while (true) {
        long size = Integer.toUnsignedLong(in.readInt());
        String type = new String(in.readNBytes(4), ISO_8859_1);
        // A size of 1 means that a 64-bit size follows, and 0 that the box ends with the file.
        long payloadBytes = (size == 1 ? in.readLong() - Long.BYTES : size) - BOX_HEADER_BYTES;
        hasTracks |= type.equals("moov");
        if (type.equals("meta")) {
          long byteCount =
              payloadBytes < 0 ? MAX_META_BYTES : Math.min(payloadBytes, MAX_META_BYTES);
          parseMeta(ByteBuffer.wrap(in.readNBytes((int) byteCount)));
        } else if (payloadBytes >= 0) {
          in.skipNBytes(payloadBytes);
        } else {
          return;
        }
      }
    } catch (EOFException _) {
      // The last box has been read. The decoder reports one that is truncated.
    }
  }

  private void parseMeta(ByteBuffer meta) {
    readVersion(meta);
    for (Box box : parseBoxes(meta)) {
      ByteBuffer payload = box.payload;
      switch (box.type) {
        case "pitm" -> primaryItemId = readItemId(payload, readVersion(payload));
        case "iref" -> parseReferences(payload);
        case "iprp" -> parseProperties(payload);
        default -> {}
      }
    }
  }

  private void parseReferences(ByteBuffer iref) {
    int version = readVersion(iref);
    for (Box box : parseBoxes(iref)) {
      int fromItemId = readItemId(box.payload, version);
      for (int count = box.payload.getChar(); count > 0; count--) {
        references.add(new ItemReference(box.type, fromItemId, readItemId(box.payload, version)));
      }
    }
  }

  private void parseProperties(ByteBuffer iprp) {
    Set<Integer> alphaPropertyIndexes = new HashSet<>();
    for (Box box : parseBoxes(iprp)) {
      if (box.type.equals("ipco")) {
        List<Box> properties = parseBoxes(box.payload);
        for (int i = 0; i < properties.size(); i++) {
          if (isAlphaProperty(properties.get(i))) {
            alphaPropertyIndexes.add(i + 1);
          }
        }
      } else if (box.type.equals("ipma")) {
        parseAssociations(box.payload, alphaPropertyIndexes);
      }
    }
  }

  private void parseAssociations(ByteBuffer ipma, Set<Integer> alphaPropertyIndexes) {
    boolean hasWideIndexes = (ipma.getInt(0) & 1) != 0;
    int version = readVersion(ipma);
    for (int itemCount = ipma.getInt(); itemCount > 0; itemCount--) {
      int itemId = readItemId(ipma, version);
      for (int count = ipma.get() & 0xff; count > 0; count--) {
        // The top bit marks a property as essential.
        int index = hasWideIndexes ? ipma.getShort() & 0x7fff : ipma.get() & 0x7f;
        if (alphaPropertyIndexes.contains(index)) {
          alphaItemIds.add(itemId);
        }
      }
    }
  }

  private static boolean isAlphaProperty(Box property) {
    return property.type.equals("auxC")
        && ALPHA_URNS.stream().anyMatch(ISO_8859_1.decode(property.payload).toString()::contains);
  }

  private static List<Box> parseBoxes(ByteBuffer parent) {
    List<Box> boxes = new ArrayList<>();
    while (parent.remaining() >= BOX_HEADER_BYTES) {
      int payloadBytes = parent.getInt() - BOX_HEADER_BYTES;
      byte[] type = new byte[4];
      parent.get(type);
      boxes.add(
          new Box(new String(type, ISO_8859_1), parent.slice(parent.position(), payloadBytes)));
      parent.position(parent.position() + payloadBytes);
    }
    return boxes;
  }

  /** Reads the version and flags that start a full box, and returns the version. */
  private static int readVersion(ByteBuffer payload) {
    return payload.getInt() >>> 24;
  }

  private static int readItemId(ByteBuffer payload, int version) {
    return version == 0 ? payload.getChar() : payload.getInt();
  }
}
