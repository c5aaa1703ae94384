package dev.mien.training.internal.measure;

import dev.mien.training.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A parallel map in which each task borrows a pooled resource that is not thread-safe. */
public final class ParallelMapper {
  private ParallelMapper() {}

  /**
   * Returns the result of {@code mapper} for each item, in order. Resources are opened on demand,
   * and closed at the end.
   */
  public static <T, I, R> List<R> map(
      String stage,
      List<I> items,
      Supplier<T> open,
      Consumer<T> close,
      BiFunction<T, I, R> mapper,
      Progress progress) {
    var pool = new ConcurrentLinkedQueue<T>();
    var completedCount = new AtomicInteger();
    try {
      return items.parallelStream()
          .map(item -> {
            T pooled = pool.poll();
            T resource = pooled == null ? open.get() : pooled;
            try {
              return mapper.apply(resource, item);
            } finally {
              pool.add(resource);
              progress.report(stage, completedCount.incrementAndGet(), items.size());
            }
          })
          .collect(Collectors.toCollection(ArrayList::new));
    } finally {
      // After a failure, resources that other threads still hold are left to the garbage collector.
      for (T resource = pool.poll(); resource != null; resource = pool.poll()) {
        close.accept(resource);
      }
    }
  }
}
