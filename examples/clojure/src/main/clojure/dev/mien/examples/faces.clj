(ns dev.mien.examples.faces
  "Prints the faces in photos as plain data, one map a line."
  (:require [clojure.java.io :as io])
  (:import (dev.mien EmotionRecognizer EmotionScores)
           (dev.mien.video Photos)
           (java.util Locale)))

(set! *warn-on-reflection* true)

(defn- ->keyword [^Enum constant]
  (-> (.name constant) (.toLowerCase Locale/ROOT) (.replace \_ \-) keyword))

(defn- ->map [^EmotionScores scores]
  {:status (->keyword (.status scores))
   :top    (some-> (.top scores) (.orElse nil) ->keyword)
   :scores (update-keys (.asMap scores) ->keyword)})

(defn faces
  "Returns a map for each face in a photo, largest first."
  [^EmotionRecognizer recognizer photo]
  (->> (Photos/read (.toPath (io/file photo)))
       (.analyze recognizer)
       (mapv ->map)))

(defn -main [& photos]
  (with-open [recognizer (EmotionRecognizer/create)]
    (doseq [photo photos
            face  (faces recognizer photo)]
      (prn (assoc face :photo photo)))))
