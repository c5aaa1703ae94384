package dev.mien.benchmarks.runner;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.benchmarks.peer.Peer;
import dev.mien.benchmarks.peer.PeerPredictionCache;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.Progress;
import dev.mien.training.internal.measure.ParallelMapper;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs Mien, under one wrapper or several, and each peer on the same sequences or photos. */
public final class BenchmarkRunner {
  private record MienVariant(String name, EmotionRecognizer.Builder builder) {}

  private final List<MienVariant> variants;
  private final List<Peer> peers;
  private final List<StreamSystem> streamSystems;

  private BenchmarkRunner(
      List<MienVariant> variants, List<Peer> peers, List<StreamSystem> streamSystems) {
    this.variants = variants;
    this.peers = peers;
    this.streamSystems = streamSystems;
  }

  /** Returns a runner for Mien under its model's default wrapper, and for {@code peers}. */
  public static BenchmarkRunner of(ModelOption model, List<Peer> peers) {
    return new BenchmarkRunner(
        List.of(new MienVariant("Mien", model.createBuilder())), peers, List.of());
  }

  /** Returns a runner for Mien under each of the five wrappers, and for {@code peers}. */
  public static BenchmarkRunner ofAllWrappers(ModelOption model, List<Peer> peers) {
    return new BenchmarkRunner(
        Wrappers.NAMES.stream()
            .map(wrapper -> new MienVariant(wrapper.name(), model.createBuilder().wrapper(wrapper)))
            .toList(),
        peers,
        List.of());
  }

  /** Returns a copy whose results on streams end with those of {@code system}. */
  public BenchmarkRunner withStreamSystem(StreamSystem system) {
    return new BenchmarkRunner(variants, peers, List.of(system));
  }

  /** Returns the systems' names, in the order of their results. */
  public List<String> getSystemNames() {
    return Stream.of(
            variants.stream().map(MienVariant::name),
            peers.stream().map(Peer::name),
            streamSystems.stream().map(StreamSystem::getName))
        .flatMap(names -> names)
        .toList();
  }

  /** Returns each system's results on {@code items}. Each item's sequence is a new stream. */
  public <T> List<List<ItemResult<T>>> runStreams(
      List<T> items, Function<T, TestSequence> toInput) {
    List<List<ItemResult<T>>> bySystem = runMien(items, toInput, BenchmarkRunner::pushFrames);
    bySystem.addAll(
        runPeers(items, toInput.andThen(BenchmarkRunner::getEvaluatedImages), Peer.Mode.VIDEO));
    streamSystems.forEach(system -> bySystem.add(system.runStreams(items, toInput)));
    return bySystem;
  }

  /** Returns each system's results on the photos of {@code items}. */
  public <T> List<List<ItemResult<T>>> runPhotos(
      List<T> items, Function<T, BufferedImage> toImage) {
    List<List<ItemResult<T>>> bySystem =
        runMien(items, toImage.andThen(ImageFrame::of), EmotionRecognizer::analyze);
    bySystem.addAll(runPeers(items, toImage.andThen(List::of), Peer.Mode.STILLS));
    return bySystem;
  }

  private <T, S> List<List<ItemResult<T>>> runMien(
      List<T> items,
      Function<T, S> toInput,
      BiFunction<EmotionRecognizer, S, List<EmotionScores>> scorer) {
    List<List<ItemResult<T>>> byItem =
        ParallelMapper.map(
            "Scoring",
            items,
            () -> variants.stream().map(mien -> mien.builder().build()).toList(),
            recognizers -> recognizers.forEach(EmotionRecognizer::close),
            (recognizers, item) -> {
              S input = toInput.apply(item);
              return recognizers.stream()
                  .map(recognizer -> new ItemResult<>(item, scorer.apply(recognizer, input)))
                  .toList();
            },
            Progress.NONE);
    List<List<ItemResult<T>>> bySystem = new ArrayList<>();
    IntStream.range(0, variants.size())
        .forEach(system -> bySystem.add(byItem.stream().map(all -> all.get(system)).toList()));
    return bySystem;
  }

  private static List<EmotionScores> pushFrames(EmotionRecognizer recognizer, TestSequence input) {
    recognizer.reset();
    List<EmotionScores> all =
        IntStream.range(0, input.sequence().length())
            .mapToObj(frame -> recognizer.push(input.sequence().getFrame(frame)))
            .toList();
    return input.evaluatedIndices().stream().map(all::get).toList();
  }

  /** Peers are stateless, so they get only the evaluated frames. */
  private static List<BufferedImage> getEvaluatedImages(TestSequence input) {
    return input.evaluatedIndices().stream().map(input.sequence()::getImage).toList();
  }

  private <T> List<List<ItemResult<T>>> runPeers(
      List<T> items, Function<T, List<BufferedImage>> toInput, Peer.Mode mode) {
    if (peers.isEmpty()) {
      return List.of();
    }
    List<BufferedImage> images = new ArrayList<>();
    int[] startIndices = new int[items.size() + 1];
    for (int i = 0; i < items.size(); i++) {
      images.addAll(toInput.apply(items.get(i)));
      startIndices[i + 1] = images.size();
    }
    return peers.parallelStream()
        .map(peer -> PeerPredictionCache.predict(peer, mode, images, Function.identity()))
        .map(scores ->
            IntStream.range(0, items.size())
                .mapToObj(i ->
                    new ItemResult<>(
                        items.get(i), scores.subList(startIndices[i], startIndices[i + 1])))
                .toList())
        .toList();
  }
}
