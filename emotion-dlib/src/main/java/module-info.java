/** A face finder on dlib's HOG detector and shape predictor, which Mien finds as a service. */
module dev.mien.dlib {
  requires dev.mien.impl;
  requires org.bytedeco.javacpp;
  requires org.bytedeco.opencv;

  // JavaCPP instantiates presets by reflection.
  opens dev.mien.dlib to
      org.bytedeco.javacpp;

  provides dev.mien.spi.FaceFinder.Provider with
      dev.mien.dlib.DlibFinder.Service;
}
