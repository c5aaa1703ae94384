package dev.mien.examples.kiosk;

import dev.mien.Emotion;
import java.awt.Color;
import java.awt.Font;
import java.util.Locale;

/** The kiosk's colors, fonts and display names. */
final class Theme {
  static final Color BACKGROUND = new Color(0x0f131a);
  static final Color CARD = new Color(0x1a202b);
  static final Color TRACK = new Color(0x2a3342);
  static final Color TEXT = new Color(0xeef2f7);
  static final Color SECONDARY_TEXT = new Color(0x94a0b4);
  static final Color SIGNAL = new Color(0xf29fc5);
  static final Font SMALL = new Font(Font.SANS_SERIF, Font.BOLD, 12);
  static final Font BODY = new Font(Font.SANS_SERIF, Font.BOLD, 15);
  static final Font LARGE = new Font(Font.SANS_SERIF, Font.BOLD, 24);
  static final int GAP = 16;

  private Theme() {}

  static Color getColor(Emotion emotion) {
    return new Color(
        switch (emotion) {
          case ANGER -> 0xff6b6b;
          case DISGUST -> 0x8fd16a;
          case FEAR -> 0xb692f6;
          case HAPPINESS -> 0xffc94d;
          case NEUTRAL -> 0xa9bad0;
          case SADNESS -> 0x5aa2ff;
          case SURPRISE -> 0x45d6c8;
        });
  }

  static Color withOpacity(Color color, double opacity) {
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * opacity));
  }

  static String formatName(Enum<?> constant) {
    return constant.name().charAt(0)
        + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
