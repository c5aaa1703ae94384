package dev.mien.training.internal.read;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Natural sort order, in which {@code frame2} precedes {@code frame10}. */
final class NaturalOrder {
  private static final Pattern TOKEN = Pattern.compile("[0-9]+|[^0-9]+");

  static final Comparator<String> COMPARATOR =
      Comparator.comparing(
              NaturalOrder::tokenize,
              (first, second) -> Arrays.compare(first, second, NaturalOrder::compareTokens))
          .thenComparing(Comparator.naturalOrder());

  private NaturalOrder() {}

  private static String[] tokenize(String name) {
    return TOKEN.matcher(name).results().map(MatchResult::group).toArray(String[]::new);
  }

  private static int compareTokens(String first, String second) {
    return isNumber(first) && isNumber(second)
        ? new BigInteger(first).compareTo(new BigInteger(second))
        : first.compareToIgnoreCase(second);
  }

  private static boolean isNumber(String token) {
    return token.charAt(0) >= '0' && token.charAt(0) <= '9';
  }
}
