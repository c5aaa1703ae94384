package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_DEFAULT;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_DEPENDENT;
import static org.bytedeco.ffmpeg.global.avformat.AV_STREAM_GROUP_PARAMS_TILE_GRID;

import dev.mien.ImageFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avformat.AVStreamGroup;
import org.bytedeco.ffmpeg.avformat.AVStreamGroupTileGrid;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Assembles the primary image of a HEIF or AVIF file, whose tiles FFmpeg gives as streams. */
final class HeifDecoder {
  /** A stream that holds one image, and the position of that image's top left corner. */
  private record Tile(int streamIndex, int left, int top) {}

  /** A single image or a grid, with the side data that declares its cropping and orientation. */
  private record Item(
      int width, int height, List<Tile> tiles, AVPacketSideData sideData, int sideDataCount) {
    static Item of(AVStream stream) {
      AVCodecParameters codec = stream.codecpar();
      return new Item(
          codec.width(),
          codec.height(),
          List.of(new Tile(stream.index(), 0, 0)),
          codec.coded_side_data(),
          codec.nb_coded_side_data());
    }

    static Item of(AVStreamGroup group) {
      AVStreamGroupTileGrid grid = group.params_tile_grid();
      List<Tile> tiles = new ArrayList<>();
      for (int i = 0; i < grid.nb_tiles(); i++) {
        tiles.add(
            new Tile(
                group.streams(grid.offsets_idx(i)).index(),
                grid.offsets_horizontal(i) - grid.horizontal_offset(),
                grid.offsets_vertical(i) - grid.vertical_offset()));
      }
      return new Item(
          grid.width(), grid.height(), tiles, grid.coded_side_data(), grid.nb_coded_side_data());
    }
  }

  private record PendingTile(Tile tile, Canvas target) {}

  private final Input input;
  private final List<PendingTile> pendingTiles = new ArrayList<>();

  private HeifDecoder(Input input) {
    this.input = input;
  }

  static ImageFrame read(Path file, HeifMetadata metadata) throws IOException {
    try (Input input = new FileInput(file)) {
      input.open();
      return new HeifDecoder(input)
          .readPrimaryImage(
              metadata.isPremultiplied() ? OptionalInt.empty() : metadata.findAlphaItemId());
    }
  }

  private ImageFrame readPrimaryImage(OptionalInt alphaItemId) throws IOException {
    Item primary = findPrimaryItem();
    Canvas canvas =
        createCanvas(
            primary,
            CropMargins.of(primary.sideData, primary.sideDataCount),
            Orientation.of(primary.sideData, primary.sideDataCount).orElse(Orientation.UPRIGHT));
    Canvas alphaMask =
        alphaItemId.isPresent()
            ? createCanvas(findItem(alphaItemId.getAsInt()), CropMargins.NONE, Orientation.UPRIGHT)
            : null;
    drawPendingTiles();
    if (alphaMask != null) {
      canvas.applyAlpha(alphaMask);
    }
    return canvas.toImageFrame();
  }

  private Item findPrimaryItem() throws IOException {
    // FFmpeg lists the primary item before any track, and marks both as default.
    AVStream stream =
        input.getStreams().filter(each -> isDefault(each.disposition())).findFirst().orElse(null);
    if (stream == null || stream.codecpar().width() == 0) {
      stream = input.findVideoStream();
    }
    // A single tile must never be taken for the image, even if no grid is marked as default.
    boolean isTile = (stream.disposition() & AV_DISPOSITION_DEPENDENT) != 0;
    Optional<AVStreamGroup> grid =
        getGrids()
            .filter(group -> isDefault(group.disposition()))
            .findFirst()
            .or(() -> isTile ? getGrids().findFirst() : Optional.empty());
    return grid.isPresent() ? Item.of(grid.get()) : Item.of(stream);
  }

  private static boolean isDefault(int disposition) {
    return (disposition & AV_DISPOSITION_DEFAULT) != 0;
  }

  private Item findItem(int itemId) throws IOException {
    return Stream.concat(
            getGrids().filter(group -> group.id() == itemId).map(Item::of),
            input.getStreams().filter(stream -> stream.id() == itemId).map(Item::of))
        .findFirst()
        .orElseThrow(this::createDamageException);
  }

  private Stream<AVStreamGroup> getGrids() {
    return IntStream.range(0, input.getFormatContext().nb_stream_groups())
        .mapToObj(i -> input.getFormatContext().stream_groups(i))
        .filter(group -> group.type() == AV_STREAM_GROUP_PARAMS_TILE_GRID);
  }

  /** Allocates the canvas of {@code item}, and queues its tiles for {@link #drawPendingTiles}. */
  private Canvas createCanvas(Item item, CropMargins crop, Orientation orientation)
      throws IOException {
    if (!crop.fitsIn(item.width, item.height)) {
      throw createDamageException();
    }
    Decoder.checkSize(input, item.width, item.height);
    Canvas canvas = new Canvas(item.width, item.height, crop, orientation);
    item.tiles.forEach(tile -> pendingTiles.add(new PendingTile(tile, canvas)));
    return canvas;
  }

  private void drawPendingTiles() throws IOException {
    AVPacket packet = av_packet_alloc();
    try (PixelConverter converter = new PixelConverter(input.getName())) {
      while (!pendingTiles.isEmpty()) {
        if (!input.read(packet)) {
          throw createDamageException();
        }
        List<PendingTile> matches =
            pendingTiles.stream()
                .filter(pending -> pending.tile.streamIndex == packet.stream_index())
                .toList();
        if (!matches.isEmpty()) {
          AVFrame bgr = decodeTile(packet, converter);
          matches.forEach(pending -> pending.target.draw(bgr, pending.tile.left, pending.tile.top));
          pendingTiles.removeAll(matches);
        }
      }
    } finally {
      av_packet_free(packet);
    }
  }

  private AVFrame decodeTile(AVPacket packet, PixelConverter converter) throws IOException {
    try (Decoder decoder =
        new Decoder(input, input.getFormatContext().streams(packet.stream_index()), 1)) {
      if ((packet.flags() & AV_PKT_FLAG_CORRUPT) != 0
          || decoder.sendPacket(packet) < 0
          || decoder.sendPacket(null) < 0
          || decoder.receiveFrame() < 0) {
        throw createDamageException();
      }
      return converter.toBgr(decoder.getFrame(), 1);
    }
  }

  private IOException createDamageException() {
    return input.createException("the image is cut off or damaged");
  }
}
