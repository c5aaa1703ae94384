/**
 * The vlog protocol: false alarms, drift and ids on unacted video of people who are just talking.
 */
@NullMarked
package dev.mien.benchmarks.vlogs;

import org.jspecify.annotations.NullMarked;
