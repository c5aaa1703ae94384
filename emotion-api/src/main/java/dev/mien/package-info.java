/**
 * Recognizes facial expressions in photos and streams. Start at {@link dev.mien.EmotionRecognizer}.
 */
@NullMarked
package dev.mien;

import org.jspecify.annotations.NullMarked;
