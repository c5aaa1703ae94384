package dev.mien.examples.scala3

import dev.mien.{Emotion, EmotionRecognizer, Status}
import dev.mien.video.Photos
import java.nio.file.Path
import scala.jdk.CollectionConverters.*
import scala.util.Using

/** Ranks photos by their happiest face. */
@main def happiest(photos: String*): Unit =
  Using.resource(EmotionRecognizer.create()): recognizer =>
    def scoreHappiness(photo: String): Option[Double] =
      recognizer
        .analyze(Photos.read(Path.of(photo)))
        .asScala
        .filter(_.status == Status.OK)
        .map(_.get(Emotion.HAPPINESS))
        .maxOption

    for (photo, score) <- photos.map(photo => photo -> scoreHappiness(photo)).sortBy(_._2).reverse do
      score match
        case Some(probability) => println(f"${probability * 100}%3.0f%%  $photo")
        case None         => println(s"   -  $photo has no readable face")
