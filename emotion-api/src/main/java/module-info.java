/** Reads facial expressions from camera frames. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module dev.mien {
  requires static com.fasterxml.jackson.annotation;
  requires static java.desktop;
  requires static transitive org.jspecify;

  exports dev.mien;
  exports dev.mien.internal to
      dev.mien.dlib,
      dev.mien.impl,
      dev.mien.training,
      dev.mien.video;
  exports dev.mien.spi;
  exports dev.mien.stream;

  uses dev.mien.internal.Engine;
}
