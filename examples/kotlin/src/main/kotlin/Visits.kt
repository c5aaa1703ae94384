package dev.mien.examples.kotlin

import dev.mien.EmotionRecognizer
import dev.mien.stream.EmotionStream
import dev.mien.stream.StreamEvent
import dev.mien.stream.Visit
import dev.mien.video.Video
import kotlin.io.path.Path
import kotlin.jvm.optionals.getOrNull
import kotlin.time.toKotlinDuration
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.filterIsInstance
import kotlinx.coroutines.jdk9.asFlow
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withContext

/** Summarizes each person's visit in some videos. */
fun main(videos: Array<String>) = runBlocking {
    EmotionStream.of(EmotionRecognizer.create()).use { stream ->
        // Undispatched, so that it subscribes before the first frame. The flow ends with the stream.
        launch(start = CoroutineStart.UNDISPATCHED) {
            stream.events().asFlow().filterIsInstance<StreamEvent.Left>().collect { printSummary(it.visit) }
        }
        withContext(Dispatchers.IO) {
            for (file in videos) {
                Video.open(Path(file)).use { video -> for (frame in video) stream.push(frame) }
                stream.reset()
            }
        }
    }
}

private fun printSummary(visit: Visit) {
    val duration = visit.length().toKotlinDuration()
    val label = visit.mood.label().getOrNull() ?: "unreadable"
    println("Person ${visit.faceId} stayed $duration, mostly $label")
}
