package dev.mien.cli.analyze;

import dev.mien.MienException;
import dev.mien.cli.Messages;
import dev.mien.cli.ProgressBar;
import dev.mien.cli.Spool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Runs jobs on a pool of workers, and delivers their results in input order. */
final class BatchRunner implements AutoCloseable {
  /** Bounds the finished jobs that wait behind a slow one. */
  private static final int MAX_PENDING_JOBS_PER_WORKER = 32;

  private final BlockingQueue<Worker> idleWorkers;
  private final int maxPendingJobs;
  private final ExecutorService executor;
  private final Map<Worker, Double> progressByWorker = new ConcurrentHashMap<>();
  private final AtomicLong finishedCount = new AtomicLong();
  private final ProgressBar bar;

  private record PendingJob(Job job, CompletableFuture<Void> completion) {}

  /** Receives a finished job. */
  interface JobConsumer {
    void accept(Job job) throws IOException;
  }

  BatchRunner(List<Worker> workers, ProgressBar bar) {
    idleWorkers = new LinkedBlockingQueue<>(workers);
    maxPendingJobs = MAX_PENDING_JOBS_PER_WORKER * workers.size();
    executor = Executors.newFixedThreadPool(workers.size());
    this.bar = bar;
  }

  /**
   * Runs the jobs with indexes in [0, {@code jobCount}). The oldest unfinished job's rows go to
   * {@code rowSink} as they are produced.
   */
  void run(int jobCount, IntFunction<Job> createJob, Consumer<String> rowSink, JobConsumer onDone)
      throws IOException {
    Queue<PendingJob> pending = new ArrayDeque<>();
    for (int nextIndex = 0; nextIndex < jobCount || !pending.isEmpty(); ) {
      while (nextIndex < jobCount && pending.size() < maxPendingJobs) {
        Job job = createJob.apply(nextIndex++);
        pending.add(
            new PendingJob(job, CompletableFuture.runAsync(() -> runJob(job, jobCount), executor)));
      }
      PendingJob oldest = pending.remove();
      try (Spool spool = oldest.job().rows()) {
        spool.drainTo(rowSink);
        oldest.completion().join();
      } catch (CompletionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
      onDone.accept(oldest.job());
    }
  }

  /** Interrupts the workers, and waits for them to delete their temporary files. */
  @Override
  public void close() {
    executor.shutdownNow();
    try {
      executor.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    idleWorkers.forEach(Worker::close);
  }

  private void runJob(Job job, int jobCount) {
    Worker worker = idleWorkers.remove();
    try {
      worker.run(
          job,
          fraction -> {
            progressByWorker.put(worker, fraction);
            showProgress(jobCount);
          });
    } catch (IOException | UncheckedIOException | MienException | OutOfMemoryError e) {
      job.addError(Messages.describeFailure(e));
    } finally {
      progressByWorker.remove(worker);
      idleWorkers.add(worker);
      finishedCount.incrementAndGet();
      showProgress(jobCount);
    }
  }

  private void showProgress(int jobCount) {
    double done =
        finishedCount.get()
            + progressByWorker.values().stream().mapToDouble(Double::doubleValue).sum();
    bar.report("Analyzing", (int) (10_000 * done / jobCount), 10_000);
  }
}
