package dev.mien.training.internal.measure;

import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The result of measuring samples: the examples, and the samples that gave none. */
public record Measurements(
    List<Example> examples, List<Sample> withoutFace, List<Skipped> unreadable) {
  static Measurements measureAll(
      List<Sample> samples, Supplier<SampleMeasurer> measurers, Progress progress) {
    Measurements all = new Measurements(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Measurements result :
        ParallelMapper.map(
            "Measuring faces",
            samples,
            measurers,
            SampleMeasurer::close,
            Measurements::measureSample,
            progress)) {
      all.examples.addAll(result.examples);
      all.withoutFace.addAll(result.withoutFace);
      all.unreadable.addAll(result.unreadable);
    }
    return all;
  }

  public static Skipped createUnreadableEntry(Sample sample, IOException cause) {
    String detail =
        cause instanceof NoSuchFileException ? "no such file" : String.valueOf(cause.getMessage());
    return new Skipped(sample.name(), Skipped.Reason.UNREADABLE, detail);
  }

  private static Measurements measureSample(SampleMeasurer measurer, Sample sample) {
    try {
      Optional<Example> example = measurer.measure(sample);
      return new Measurements(
          example.stream().toList(), example.isEmpty() ? List.of(sample) : List.of(), List.of());
    } catch (IOException e) {
      return new Measurements(List.of(), List.of(), List.of(createUnreadableEntry(sample, e)));
    }
  }

  public List<Skipped> listSkipped() {
    List<Skipped> all = new ArrayList<>(unreadable);
    withoutFace.forEach(sample -> all.add(new Skipped(sample.name(), Skipped.Reason.FACELESS)));
    return all;
  }
}
