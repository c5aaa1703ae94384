/**
 * The service interfaces that Mien loads through {@link java.util.ServiceLoader}. Implement {@link
 * dev.mien.spi.FeatureWrapper} to add a wrapper, and {@link dev.mien.spi.FaceFinder.Provider} to
 * add a face finder, for which {@link dev.mien.spi.Sampler} extracts image patches.
 */
@NullMarked
package dev.mien.spi;

import org.jspecify.annotations.NullMarked;
