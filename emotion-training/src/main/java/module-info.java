/** Data sets, training and evaluation of expression models. */
module dev.mien.training {
  requires transitive dev.mien;
  requires com.samskivert.jmustache;
  requires dev.mien.impl;
  requires ejml.core;
  requires ejml.ddense;
  requires org.apache.commons.csv;
  requires org.apache.commons.io;
  requires static java.sql; // Smile overloads DataFrame.of for a ResultSet.
  requires owasp.encoder;
  requires smile.core;
  requires smile.data;
  requires smile.math;

  exports dev.mien.training;
  exports dev.mien.training.data;

  uses dev.mien.training.internal.fit.NetworkProvider;
}
