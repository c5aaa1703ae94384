/** The recognizer. Applications use it through {@code dev.mien}, which finds it as a service. */
@SuppressWarnings("module") // The targets of its exports are compiled after it.
module dev.mien.impl {
  requires com.drew.metadata;
  requires transitive dev.mien;
  requires dev.mien.models;
  requires static java.sql; // Smile overloads DataFrame.of for a ResultSet.
  requires org.bytedeco.javacpp;
  requires org.bytedeco.opencv;
  requires org.slf4j;
  requires smile.core;
  requires smile.data;
  requires smile.math;

  // All that training may use. Detection, tracking, inference and the pipeline stay encapsulated.
  exports dev.mien.impl to
      dev.mien.training;
  exports dev.mien.impl.math to
      dev.mien.training;
  exports dev.mien.impl.measurement to
      dev.mien.training;
  exports dev.mien.impl.model to
      dev.mien.training;
  exports dev.mien.impl.model.io to
      dev.mien.training;
  exports dev.mien.impl.wrapper to
      dev.mien.training;
  exports dev.mien.impl.inference.opencv to
      dev.mien.dlib;

  // JavaCPP instantiates presets by reflection.
  opens dev.mien.impl.inference.opencv to
      org.bytedeco.javacpp;

  uses dev.mien.spi.FaceFinder.Provider;
  uses dev.mien.spi.FeatureWrapper;

  provides dev.mien.internal.Engine with
      dev.mien.impl.DefaultEngine;
  provides dev.mien.spi.FaceFinder.Provider with
      dev.mien.impl.detection.MeshFinder.Service;
}
