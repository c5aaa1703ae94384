/** Timed frames from video files, webcams and network cameras, and HEIC and AVIF photos. */
module dev.mien.video {
  requires transitive dev.mien;
  requires org.bytedeco.ffmpeg;
  requires org.bytedeco.javacpp;

  exports dev.mien.video;
}
