package dev.mien.cli.rows;

import java.math.BigDecimal;

/** Rounds numbers for locale-independent output, with no exponent and no negative zero. */
final class Decimals {
  private Decimals() {}

  /** Rounds to the six decimals of CSV and JSON. */
  static BigDecimal round(double value) {
    return round(value, 6);
  }

  static BigDecimal round(double value, int scale) {
    return BigDecimal.valueOf(Math.round(value * Math.pow(10, scale)), scale);
  }
}
