package dev.mien.video.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avutil.av_free;
import static org.bytedeco.ffmpeg.global.avutil.av_malloc;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import org.bytedeco.ffmpeg.global.avdevice;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;

/** Loads FFmpeg's libraries, and converts strings and result codes for its calls. */
public final class Ffmpeg {
  private static final LibraryGroup CORE =
      new LibraryGroup(
          "libudev1, and on arm64 libva2, libva-drm2 and libdrm2 (Fedora: systemd-libs, libva, libdrm)",
          List.of(avformat.class, swscale.class, InterruptCallback.class),
          ErrorLog::install);

  /** Separate, because these link to desktop libraries that a server may lack. */
  private static final LibraryGroup DEVICES =
      new LibraryGroup(
          "libxcb1, libxcb-shm0, libasound2 and libpulse0 (Fedora: libxcb, alsa-lib, pulseaudio-libs)",
          List.of(avdevice.class),
          avdevice::avdevice_register_all);

  private Ffmpeg() {}

  /**
   * Must precede any other use of FFmpeg, whose classes deadlock if initialized concurrently.
   *
   * @param name the file or source, for the message of a failure
   */
  public static void load(String name) throws IOException {
    CORE.load(name);
  }

  /** Loads the capture device drivers too. */
  public static void loadDevices(String name) throws IOException {
    load(name);
    DEVICES.load(name);
  }

  /** Returns a URL in which no part of the file name can be parsed as a protocol. */
  public static String toFileUrl(Path file) {
    return "file:" + file.toAbsolutePath();
  }

  /** Passes {@code name} to {@code call} as a C string in the system's file name encoding. */
  public static int withNativeString(String name, ToIntFunction<BytePointer> call) {
    // JNI's modified UTF-8 would corrupt supplementary characters.
    Charset charset =
        Loader.getPlatform().startsWith("windows")
            ? UTF_8
            : Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    byte[] bytes = (name + "\0").getBytes(charset);
    // JavaCPP would refuse to allocate this in a process that is past its memory limit.
    BytePointer text = new BytePointer(av_malloc(bytes.length)).put(bytes);
    try {
      return call.applyAsInt(text);
    } finally {
      av_free(text);
    }
  }

  /** Throws if a call's result is one of FFmpeg's error codes. */
  public static void checkResult(int result, String name, String problem) throws IOException {
    if (result < 0) {
      throw createException(name, problem + " (" + describeError(result) + ")");
    }
  }

  /** Returns FFmpeg's description of {@code errorCode}. */
  public static String describeError(int errorCode) {
    byte[] text = new byte[256];
    av_strerror(errorCode, text, text.length);
    return new String(text, UTF_8).split("\0", -1)[0];
  }

  /** Returns an exception whose message is the source's name, and then the problem. */
  public static IOException createException(String name, String problem) {
    return new FileSystemException(name, null, problem);
  }
}
