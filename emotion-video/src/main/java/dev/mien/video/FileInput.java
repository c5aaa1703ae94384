package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_NONE;

import dev.mien.video.internal.Ffmpeg;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A local file. Its content cannot make FFmpeg open another file or a connection. */
final class FileInput extends Input {
  private final Path file;

  FileInput(Path file) throws IOException {
    super(file.toString());
    this.file = file;
  }

  @Override
  void open() throws IOException {
    file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    if (!Files.isRegularFile(file)) {
      throw createException("it is not a regular file");
    }
    if (Files.size(file) == 0) {
      throw createException("the file is empty");
    }
    // merge_pmt_versions keeps one video stream where joined MPEG-TS recordings differ in PID.
    var options =
        Map.of(
            "protocol_whitelist",
            "file",
            "format_whitelist",
            CONTAINER_FORMATS,
            "merge_pmt_versions",
            "1");
    if (openFormat(Ffmpeg.toFileUrl(file), null, options) < 0
        || readStreamInfo() < 0
        || !hasKnownCodec()) {
      throw createException("the file is cut off, damaged or in an unsupported format");
    }
  }

  private boolean hasKnownCodec() {
    return getStreams().anyMatch(stream -> stream.codecpar().codec_id() != AV_CODEC_ID_NONE);
  }
}
