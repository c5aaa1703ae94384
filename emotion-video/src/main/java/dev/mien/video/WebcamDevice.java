package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avdevice.avdevice_free_list_devices;
import static org.bytedeco.ffmpeg.global.avdevice.avdevice_list_input_sources;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;

import dev.mien.video.internal.ErrorLog;
import dev.mien.video.internal.Ffmpeg;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfo;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfoList;
import org.bytedeco.javacpp.Loader;
import org.jspecify.annotations.Nullable;

/**
 * The FFmpeg input device and URL of one camera on this operating system.
 *
 * @param permissionTimeout how long opening may wait for the user to grant access
 * @param advice appended to the message if it cannot be opened
 */
record WebcamDevice(
    String name, String driver, String url, Duration permissionTimeout, String advice) {
  /**
   * The capture modes to request, in order. Nearly every webcam has the first at its full rate,
   * while a driver's default may be far slower. The AVFoundation driver requires an exact match of
   * the frame rate, and its default is 29.97.
   */
  private static final List<Map<String, String>> CAPTURE_MODES =
      List.of(
          Map.of("video_size", "640x480", "framerate", "30"),
          Map.of("framerate", "30"),
          Map.of(),
          Map.of("framerate", "60"),
          Map.of("framerate", "25"),
          Map.of("framerate", "24"),
          Map.of("framerate", "15"));

  /** Finds the camera with the system name {@code device}, or the default one if that is null. */
  static WebcamDevice find(@Nullable String device) throws IOException {
    String name = device == null ? "webcam" : "webcam " + device;
    Ffmpeg.loadDevices(name);
    String platform = Loader.getPlatform();
    if (platform.startsWith("macosx")) {
      // Index 0 would be the screen on a Mac without a camera. Opening shows the permission
      // dialog, and blocks until the first frame.
      return new WebcamDevice(
          name,
          "avfoundation",
          (device == null ? "default" : device) + ":none",
          Duration.ofMinutes(1),
          "allow the app that started Java under System Settings > Privacy & Security > Camera");
    }
    if (platform.startsWith("windows")) {
      return new WebcamDevice(
          name,
          "dshow",
          "video=" + (device == null ? findFirstDirectShowCamera(name) : device),
          Duration.ZERO,
          "close other programs that use it, and allow desktop apps under Settings > Privacy >"
              + " Camera");
    }
    return new WebcamDevice(
        name,
        "video4linux2",
        device == null ? "/dev/video0" : device,
        Duration.ZERO,
        "check that it is plugged in and not in use, and that this user is in the group video");
  }

  /**
   * Opens the camera in the first capture mode that it supports.
   *
   * @param opener opens the device with the given options, and returns FFmpeg's result code
   */
  void negotiateMode(ToIntFunction<Map<String, String>> opener) throws IOException {
    int result = 0;
    List<String> errors = new ArrayList<>();
    for (Map<String, String> mode : CAPTURE_MODES) {
      errors.clear();
      result = ErrorLog.capture(() -> opener.applyAsInt(mode), errors::add);
      if (result >= 0) {
        return;
      }
    }
    // AVFoundation returns the same code for an unsupported mode as for a denied permission.
    boolean unsupported =
        errors.stream().anyMatch(line -> line.contains("not supported by the device"));
    throw Ffmpeg.createException(
        name,
        unsupported
            ? "it supports none of the frame rates 15, 24, 25, 29.97, 30 and 60"
            : "cannot open it (" + Ffmpeg.describeError(result) + "); " + advice);
  }

  private static String findFirstDirectShowCamera(String name) throws IOException {
    AVDeviceInfoList devices = new AVDeviceInfoList(null);
    int count = avdevice_list_input_sources(null, "dshow", null, devices);
    try {
      for (int i = 0; i < count; i++) {
        AVDeviceInfo device = devices.devices(i);
        for (int type = 0; type < device.nb_media_types(); type++) {
          if (device.media_types().get(type) == AVMEDIA_TYPE_VIDEO) {
            return device.device_name().getString();
          }
        }
      }
      throw Ffmpeg.createException(name, "no camera is connected");
    } finally {
      avdevice_free_list_devices(devices);
    }
  }
}
